package org.puzzlemill.system.dashboard;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;

@Tag("long")
class FirefoxIT extends ViewsContract {
  @Override
  Browser startBrowser(Path downloads) {
    return Browser.firefox(downloads);
  }
}
