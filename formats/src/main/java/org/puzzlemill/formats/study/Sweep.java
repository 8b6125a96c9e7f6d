package org.puzzlemill.formats.study;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** The runs that lists of values ask for: one for each combination. */
public final class Sweep {
  public static final Option<List<Option<?>>> BOTH_WAYS =
      new Option<>(
          "with-and-without",
          "FLAG,...",
          null,
          "Vary these flags of solving, such as early-stop,decimate.",
          Sweep::flags);

  /** The options of solving, of which all but the flags take lists here. */
  public static final List<Option<?>> OPTIONS =
      Stream.<Option<?>>concat(
              Settings.OPTIONS.stream()
                  .map(
                      option ->
                          option.isFlag() ? option : option.parsedBy(text -> values(option, text))),
              Stream.of(BOTH_WAYS))
          .toList();

  private Sweep() {}

  /**
   * One run's settings.
   *
   * @param varied the values that tell it from the others, by their options' names
   */
  public record Combination(Options options, Map<String, String> varied) {
    /** Such as {@code bp=survey damping=0}. */
    public String title() {
      return varied.entrySet().stream()
          .map(each -> each.getKey() + "=" + each.getValue())
          .collect(joining(" "));
    }

    private Combination with(Option<?> option, String value, boolean varies) {
      Map<String, String> more = new LinkedHashMap<>(varied);
      if (varies) {
        more.put(option.name(), value);
      }
      return new Combination(options.with(option, value), more);
    }
  }

  /** The last option varies fastest. */
  public static List<Combination> of(Options given) {
    List<Combination> all = List.of(new Combination(given, Map.of()));
    for (Option<?> option : Settings.OPTIONS) {
      List<String> values =
          given.find(BOTH_WAYS).orElse(List.of()).contains(option)
              ? List.of("false", "true")
              : given.has(option)
                  ? values(option, given.given().getOrDefault(option.name(), ""))
                  : List.of();
      if ((long) all.size() * values.size() > Comparison.MOST_RUNS) {
        throw new BadInputException(
            "a sweep may make " + Comparison.MOST_RUNS + " runs, and these lists ask for more");
      }
      if (!values.isEmpty()) {
        all =
            all.stream()
                .flatMap(
                    before ->
                        values.stream().map(value -> before.with(option, value, values.size() > 1)))
                .toList();
      }
    }
    return all;
  }

  /** A value that stands twice, in whatever spelling, counts once. */
  private static List<String> values(Option<?> option, String list) {
    Map<Object, String> byMeaning = new LinkedHashMap<>();
    for (String value : list.split(",", -1)) {
      byMeaning.putIfAbsent(
          option.parser().apply(value.strip()), value.strip().toLowerCase(Locale.ROOT));
    }
    return List.copyOf(byMeaning.values());
  }

  private static List<Option<?>> flags(String list) {
    List<Option<?>> flags = Settings.OPTIONS.stream().filter(Option::isFlag).toList();
    return Stream.of(list.split(",", -1))
        .<Option<?>>map(
            name ->
                flags.stream()
                    .filter(flag -> flag.name().equals(name.strip()))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                "expected some of "
                                    + flags.stream().map(Option::name).collect(joining(", ")))))
        .toList();
  }
}
