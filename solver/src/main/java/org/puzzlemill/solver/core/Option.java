package org.puzzlemill.solver.core;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One setting, declared once for the command line, the environment, HTTP queries and messages.
 *
 * @param name the name without dashes, such as {@code time-limit}
 * @param label how help shows the value; empty for a flag
 * @param fallback the default as text, or null where leaving the option out means something
 * @param parser throws {@link IllegalArgumentException} for text that is not a legal value
 */
public record Option<T>(
    String name, String label, @Nullable String fallback, String help, Function<String, T> parser) {

  /** What stands between the texts of an option that repeats. No argument can hold it. */
  static final String AND = "\0";

  private static final String REPEATS = " ...";

  public static Option<String> text(
      String name, String label, @Nullable String fallback, String help) {
    return new Option<>(name, label, fallback, help, Function.identity());
  }

  public static Option<Path> path(
      String name, String label, @Nullable String fallback, String help) {
    return new Option<>(name, label, fallback, help, Path::of);
  }

  public static Option<Boolean> flag(String name, String help) {
    return new Option<>(name, "", "false", help, Option::parseFlag);
  }

  public static <E extends Enum<E>> Option<E> choice(
      String name, Class<E> type, @Nullable E fallback, String help) {
    return new Option<>(
        name,
        String.join("|", Labels.all(type)),
        fallback == null ? null : Labels.of(fallback),
        help,
        text -> Labels.parse(type, text));
  }

  public static Option<Long> whole(
      String name, @Nullable String fallback, long min, long max, String help) {
    String range = max == Long.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
    return new Option<Long>(name, "N", fallback, help, text -> Long.valueOf(text.replace("_", "")))
        .requiring(value -> min <= value && value <= max, "a whole number " + range);
  }

  public static Option<Double> fraction(String name, String fallback, String help) {
    return new Option<Double>(name, "X", fallback, help, Double::valueOf)
        .requiring(value -> 0 <= value && value < 1, "a number from 0 up to, but not including, 1");
  }

  /** A number from 0 to 1, both included, that has no default. */
  public static Option<Double> share(String name, String help) {
    return new Option<Double>(name, "X", null, help, Double::valueOf)
        .requiring(value -> 0 <= value && value <= 1, "a number from 0 to 1");
  }

  public static Option<Duration> duration(String name, String fallback, String help) {
    return new Option<>(name, "TIME", fallback, help, Option::parseDuration)
        .requiring(
            value -> value.toMillis() >= 1 && value.compareTo(Duration.ofDays(1)) <= 0,
            "a time from 1ms to 24h, such as 500ms, 10s or 2m");
  }

  /** An option that may be given several times. For any other, the last mention holds. */
  public static <T> Option<List<T>> repeatable(
      String name, String label, String help, Function<String, T> parser) {
    return new Option<>(
        name, label + REPEATS, null, help, text -> pieces(text).stream().map(parser).toList());
  }

  /** The same option, for a reader who knows more about its values than its declaration could. */
  public <U> Option<U> parsedBy(Function<String, U> other) {
    return new Option<>(name, label, fallback, help, other);
  }

  // Spelled out, as the JVM takes tens of milliseconds at every start to generate these two.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Option<?> that
        && name.equals(that.name)
        && label.equals(that.label)
        && Objects.equals(fallback, that.fallback)
        && help.equals(that.help)
        && parser.equals(that.parser);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  public boolean repeats() {
    return label.endsWith(REPEATS);
  }

  /** The mentions that a text stands for: one, unless its option repeats. */
  public static List<String> pieces(String text) {
    return List.of(text.split(AND, -1));
  }

  public boolean isFlag() {
    return label.isEmpty();
  }

  /** Reads a value, or says which option is at fault and what it takes. */
  public T parse(String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      String given = String.join("' and '", pieces(text));
      throw new BadInputException("--" + name + " cannot be '" + given + "': " + e.getMessage());
    }
  }

  private Option<T> requiring(Predicate<T> legal, String expected) {
    return parsedBy(
        text -> {
          try {
            T value = parser.apply(text.strip());
            if (legal.test(value)) {
              return value;
            }
          } catch (NumberFormatException e) {
            // Reported below, in the same words as a value out of range.
          }
          throw new BadInputException("expected " + expected);
        });
  }

  private static boolean parseFlag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "", "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw new BadInputException("expected true or false");
    };
  }

  private static Duration parseDuration(String text) {
    String number = text.replaceFirst("(ms|s|m|h)$", "");
    long unit =
        switch (text.substring(number.length())) {
          case "ms" -> 1;
          case "m" -> 60_000;
          case "h" -> 3_600_000;
          default -> 1_000;
        };
    return Duration.ofMillis(Math.round(Double.parseDouble(number) * unit));
  }
}
