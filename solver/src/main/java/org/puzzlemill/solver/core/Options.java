package org.puzzlemill.solver.core;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values for some {@link Option}s, kept as text so that they travel unchanged. */
public record Options(Map<String, String> given) {
  public static final Options NONE = new Options(Map.of());

  public Options {
    given = Map.copyOf(given);
  }

  /** Takes the values after checking that each is known and legal. */
  public static Options parse(List<Option<?>> known, Map<String, String> given) {
    Map<String, Option<?>> byName = new HashMap<>();
    known.forEach(option -> byName.put(option.name(), option));
    given.forEach(
        (name, text) -> {
          Option<?> option = byName.get(name);
          if (option == null) {
            throw new BadInputException("there is no option '" + name + "'");
          }
          option.parse(text);
        });
    return new Options(given);
  }

  /** Notes one mention of an option, which may have been mentioned before. */
  public static void give(
      List<Option<?>> known, Map<String, String> given, String name, String text) {
    boolean repeats = known.stream().anyMatch(each -> each.name().equals(name) && each.repeats());
    given.merge(name, text, (earlier, later) -> repeats ? earlier + Option.AND + later : later);
  }

  /** The given value, or else the default. */
  public <T> Optional<T> find(Option<T> option) {
    return Optional.ofNullable(textOf(option)).map(option::parse);
  }

  public <T> T get(Option<T> option) {
    return find(option)
        .orElseThrow(() -> new BadInputException("--" + option.name() + " is required"));
  }

  public boolean has(Option<?> option) {
    return given.containsKey(option.name());
  }

  public Options with(Option<?> option, String text) {
    Map<String, String> changed = new HashMap<>(given);
    changed.put(option.name(), text);
    return new Options(changed);
  }

  /** The text of these options in their order, with defaults filled in. */
  public Map<String, String> spelledOut(List<Option<?>> options) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Option<?> option : options) {
      String text = textOf(option);
      if (text != null) {
        texts.put(option.name(), text);
      }
    }
    return texts;
  }

  private @Nullable String textOf(Option<?> option) {
    return given.getOrDefault(option.name(), option.fallback());
  }
}
