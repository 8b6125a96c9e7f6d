package org.puzzlemill.cli;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. A test that asks for it is skipped where it is not installed. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  Browser() {
    Logger.getLogger("org.openqa.selenium").setLevel(Level.OFF);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Cli.program("chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--window-size=1280,1000",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setAcceptInsecureCerts(true);
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Cli.program("chromedriver").toFile())
                .build(),
            options);
  }

  void open(String url) {
    driver.get(url);
  }

  String url() {
    return driver.getCurrentUrl();
  }

  Cookie cookie(String name) {
    return driver.manage().getCookieNamed(name);
  }

  void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  Object evaluate(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** The page redraws itself, so an element may have to be looked up again. */
  void with(By locator, Consumer<WebElement> action) {
    Cli.await(
        "an element " + locator,
        () -> {
          action.accept(driver.findElement(locator));
          return true;
        });
  }

  void click(String text) {
    with(
        By.xpath("//*[(self::a or self::button) and normalize-space()='" + text + "']"),
        WebElement::click);
  }

  void type(String selector, CharSequence keys) {
    with(By.cssSelector(selector), element -> element.sendKeys(keys));
  }

  void confirm() {
    driver.switchTo().alert().accept();
  }

  /**
   * Waits until an element that matches shows this text; any run of white space counts as one
   * space.
   */
  void awaitText(String selector, String text) {
    Cli.await(
        "'" + text + "' in " + selector,
        () ->
            driver.findElements(By.cssSelector(selector)).stream()
                .anyMatch(element -> element.getText().replaceAll("\\s+", " ").contains(text)));
  }

  int count(String selector) {
    return driver.findElements(By.cssSelector(selector)).size();
  }

  /** The console's errors and warnings since the last call. */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(entry -> entry.getMessage())
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
