package org.nimarena.pages;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, from the PATH, for tests of pages. It downloads nothing. Start one for a whole test class. */
public final class Browser implements AutoCloseable {
    /** Held so that its level stays set. Selenium warns of each Chromium that is newer than itself. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Without a browser the calling test is skipped, or fails if the environment variable CI is set. */
    public static Browser start() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome", "chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String missing = "the browser tests need chromium and chromedriver on the PATH";
            if (System.getenv("CI") != null) {
                fail(missing + ", and CI may not skip them");
            }
            System.err.println("Skipped: " + missing);
            abort(missing);
        }
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1280,900");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox"); // Chromium won't start as root with it.
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .withTimeout(Duration.ofMinutes(2))
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    /** Loads a file afresh, and forgets earlier console errors. */
    public void open(Path page) {
        driver.get("about:blank");
        errors();
        driver.get(page.toUri().toString());
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public List<WebElement> findAll(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    public void click(String selector) {
        find(selector).click();
    }

    /** The visible text of the first match. */
    public String text(String selector) {
        return find(selector).getText();
    }

    /** The visible text of each match. */
    public List<String> texts(String selector) {
        return findAll(selector).stream().map(WebElement::getText).toList();
    }

    /** Types on whatever has the focus. */
    public void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Runs the body of a JavaScript function in the page, and gives what it returns. */
    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** The console's errors and warnings since the last call, refused requests among them. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Sets the size of the page's window, down to a phone's. */
    public void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Whether the page is wider than its window. */
    public boolean scrollsSideways() {
        return Boolean.TRUE.equals(
                run("const page = document.documentElement; return page.scrollWidth > page.clientWidth"));
    }

    /** Whether a table has columns that its frame hides until it is scrolled. */
    public boolean cutsOffATable() {
        return Boolean.TRUE.equals(
                run(
                        "return [...document.querySelectorAll('.scroll')].some(frame => frame.scrollWidth > frame.clientWidth)"));
    }

    /** The visible numbers that begin on one line and end on the next, outside preformatted text. */
    public List<?> brokenNumbers() {
        return broken("main", "\\d{2,}");
    }

    /** The same for the words in the elements that match. */
    public List<?> brokenWords(String selector) {
        return broken(selector, "[A-Za-z]{2,}");
    }

    private List<?> broken(String selector, String pattern) {
        return (List<?>) run("""
                const broken = [];
                const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
                while (walker.nextNode()) {
                  const text = walker.currentNode;
                  if (text.parentElement.closest("pre, .visually-hidden") || !text.parentElement.closest(arguments[0])) continue;
                  for (const found of text.data.matchAll(new RegExp(arguments[1], "g"))) {
                    const range = new Range();
                    range.setStart(text, found.index);
                    range.setEnd(text, found.index + found[0].length);
                    if (range.getClientRects().length > 1) broken.push(`${found[0]} in ${text.parentElement.textContent}`);
                  }
                }
                return broken;
                """, selector, pattern);
    }

    /** Gives every form field another value, as a user would, and says how many there are. */
    public long changeEveryField() {
        return (Long) run("""
                const fields = document.querySelectorAll("select, input, textarea");
                for (const field of fields) {
                  if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.length;
                  else if (["checkbox", "radio"].includes(field.type)) field.checked = !field.checked;
                  else field.value += "1";
                  field.dispatchEvent(new Event("change", { bubbles: true }));
                }
                return fields.length;
                """);
    }

    /** The value of every form field, and then the page's text. */
    public String fieldsAndText() {
        return run(
                        "return [...document.querySelectorAll('select, input, textarea')].map(field => `${field.value} ${field.checked}`).join()")
                + "\n" + text("main");
    }

    /** Goes to another page, and returns by Back. */
    public void leaveAndGoBack() {
        driver.get("about:blank");
        driver.navigate().back();
    }

    /** Goes Back from a page that {@link #open} loaded, and returns by Forward. */
    public void goBackAndForward() {
        driver.navigate().back();
        driver.navigate().forward();
    }

    /** Turns the scripts of pages that are opened from now on off, or on again. */
    public void allowScripts(boolean allowed) {
        driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
    }

    public void screenshot(Path png) throws IOException {
        Files.write(png, driver.getScreenshotAs(OutputType.BYTES));
    }

    public ChromeDriver driver() {
        return driver;
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Optional<File> onPath(String... names) {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return Stream.of(names)
                .flatMap(name -> Stream.of(name, name + ".exe"))
                .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
