package org.puzzlemill.system.dashboard;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.puzzlemill.cli.Cli;

/**
 * A headless browser that resolves no name. A test that asks for one is skipped where it is not
 * installed.
 */
final class Browser implements AutoCloseable {
  private final RemoteWebDriver driver;

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
  }

  static Browser chromium(Path downloads) {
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
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setAcceptInsecureCerts(true);
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Cli.program("chromedriver").toFile())
                .build(),
            options));
  }

  static Browser firefox(Path downloads) {
    Logger.getLogger("org.openqa.selenium").setLevel(Level.OFF);
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(Cli.program("firefox-esr"))
            .addArguments("--headless", "--width=1280", "--height=1000")
            .addPreference("network.dns.disabled", true)
            .addPreference("network.proxy.type", 0)
            .addPreference("browser.download.folderList", 2)
            .addPreference("browser.download.dir", downloads.toString())
            .addPreference("browser.download.alwaysOpenPanel", false);
    return new Browser(
        new FirefoxDriver(
            new GeckoDriverService.Builder()
                .usingDriverExecutable(Cli.program("geckodriver").toFile())
                .build(),
            options));
  }

  void reload() {
    driver.navigate().refresh();
  }

  void back() {
    driver.navigate().back();
  }

  void clickOn(String selector) {
    with(By.cssSelector(selector), WebElement::click);
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  void awaitCount(String selector, int count) {
    Cli.await(count + " of " + selector, () -> count(selector) == count);
  }

  /** Holds the mouse's button down on an element while something happens. */
  void clickSlowly(String selector, Runnable meanwhile) {
    new Actions(driver).clickAndHold(driver.findElement(By.cssSelector(selector))).perform();
    meanwhile.run();
    new Actions(driver).release().perform();
  }

  void open(String url) {
    driver.get(url);
  }

  String url() {
    return driver.getCurrentUrl();
  }

  Set<Cookie> cookies() {
    return driver.manage().getCookies();
  }

  /** To whatever has the focus. */
  void press(CharSequence keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  double widthOf(String selector) {
    return driver.findElement(By.cssSelector(selector)).getRect().getWidth();
  }

  /** In Chromium. */
  void resize(int width) {
    ((ChromeDriver) driver)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  Object evaluate(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Tries until the element is there and takes the action. */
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
        By.xpath(
            "//*[(self::a[@href] or self::button or self::summary) and normalize-space()='"
                + text
                + "']"),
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

  /** Chromium's console's errors and warnings since the last call. */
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
