package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;

class ReportPageTest {
    @Test
    void opens(@TempDir Path folder) throws IOException {
        Runs runs = new Runs().bot("a", 1).bot("</script>", 0.5).bot("c", 0).variant("nim");
        ReportFiles.write(runs.tally(runs.play(10)), folder);
        try (Browser browser = Browser.start()) {
            browser.open(folder.resolve(ReportFiles.HTML));
            assertThat(browser.texts(".standings tbody th")).containsExactly("a", "</script>", "c");
            assertThat(browser.findAll("thead button")).isNotEmpty();
            assertThat(browser.errors()).isEmpty();
        }
    }
}
