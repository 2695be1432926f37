package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.pages.Browser;

/** Steps through a league's pages. With {@code -Dscreenshots=DIR} it keeps a picture of each that it looks at, wide and on a phone. */
record LeagueBrowser(Browser browser) {
    /** Clicks, and waits for the next page. */
    void follow(String selector) throws Exception {
        browser.run("window.left = true; document.querySelector(arguments[0]).click()", selector);
        RunningLeague.await(
                () -> Boolean.TRUE.equals(browser.run("return !window.left && document.readyState === 'complete'")));
    }

    /** Opens a personal link as in a browser of its own, and waits for the page that it leads to. */
    void enter(String link) throws Exception {
        browser.driver().manage().deleteAllCookies();
        browser.driver().get(link);
        RunningLeague.await(() -> Boolean.TRUE.equals(
                browser.run("return !location.pathname.startsWith('/enter') && document.readyState === 'complete'")));
    }

    /** Fills in the form of that id with these names and values, in turn, and sends it. */
    void send(String form, String... fields) throws Exception {
        for (int field = 0; field < fields.length; field += 2) {
            browser.run(
                    "document.getElementById(arguments[0]).elements[arguments[1]].value = arguments[2]",
                    form,
                    fields[field],
                    fields[field + 1]);
        }
        follow("#" + form + " button");
    }

    void sendFiles(String form, Path... files) throws Exception {
        browser.find("#" + form + " [name=file]")
                .sendKeys(Stream.of(files).map(Path::toString).collect(Collectors.joining("\n")));
        send(form);
    }

    /** Without loading the page again. */
    void awaitText(String selector, String text) throws Exception {
        RunningLeague.await(
                () -> String.valueOf(browser.run("return document.querySelector(arguments[0])?.innerText", selector))
                        .contains(text));
    }

    void look(String page) throws IOException {
        for (int width : List.of(360, 1280)) {
            browser.resize(width, 900);
            String folder = System.getProperty("screenshots");
            if (folder != null) {
                browser.screenshot(Files.createDirectories(Path.of(folder)).resolve(page + "-" + width + ".png"));
            }
            assertThat(browser.scrollsSideways()).as("%s at %s", page, width).isFalse();
            assertThat(browser.brokenWords("thead, td:not(.typed)"))
                    .as("%s at %s", page, width)
                    .isEmpty();
        }
    }
}
