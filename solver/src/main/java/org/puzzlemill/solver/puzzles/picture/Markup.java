package org.puzzlemill.solver.puzzles.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes the elements of SVG and HTML, in which any text stays text. */
public final class Markup {
  /** The resource that gives the classes of a {@link Drawing} their look. */
  public static final String STYLE_SHEET = "/org/puzzlemill/solver/puzzles/picture/board.css";

  /** The colours on paper, by the variables of the style sheet. */
  private static final Map<String, String> INKS =
      Map.ofEntries(
          entry("text", "#000"),
          entry("card", "#fff"),
          entry("soft", "#555"),
          entry("line", "#aaa"),
          entry("grey", "#ccc"),
          entry("accent", "#24478f"),
          entry("unique", "#1a9a58"),
          entry("multiple", "#d98a00"),
          entry("unsat", "#e0302a"),
          entry("invalid", "#8e4bb5"),
          entry("series-0", "#2563c9"),
          entry("series-1", "#c96a00"),
          entry("series-2", "#17805f"));

  /** What XML cannot hold, or a viewer would act on. */
  private static final Pattern UNFIT =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF\\u202A-\\u202E\\u2066-\\u2069]");

  private Markup() {}

  /** The style sheet for a file that stands alone. */
  public static String styleOnPaper() {
    try (InputStream bytes = requireNonNull(Markup.class.getResourceAsStream(STYLE_SHEET))) {
      String css = new String(bytes.readAllBytes(), UTF_8).replaceAll("/\\*.*?\\*/\\s*", "");
      return Pattern.compile("var\\(--([\\w-]+)\\)")
          .matcher(css)
          .replaceAll(use -> requireNonNull(INKS.get(use.group(1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String escape(String text) {
    return UNFIT
        .matcher(text)
        .replaceAll(" ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /**
   * The content is markup. The attributes are names and values in turn; one with an empty value is
   * left out.
   */
  public static String element(String name, String content, Object... attributes) {
    StringBuilder text = new StringBuilder("<").append(name);
    for (int at = 0; at < attributes.length; at += 2) {
      String value =
          attributes[at + 1] instanceof Double number
              ? number(number)
              : attributes[at + 1].toString();
      text.append(value.isEmpty() ? "" : " " + attributes[at] + "=\"" + escape(value) + "\"");
    }
    return text.append(content.isEmpty() ? "/>" : ">" + content + "</" + name + ">").toString();
  }

  /** Around a point. */
  public static String text(String style, double x, double y, double size, String words) {
    return words.isEmpty()
        ? ""
        : element(
            "text", escape(words), "class", style, "x", x, "y", y + 0.35 * size, "font-size", size);
  }

  static String number(double value) {
    return BigDecimal.valueOf(Math.round(100 * value), 2).stripTrailingZeros().toPlainString();
  }
}
