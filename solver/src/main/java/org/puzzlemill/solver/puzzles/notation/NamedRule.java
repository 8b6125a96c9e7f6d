package org.puzzlemill.solver.puzzles.notation;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** A rule that a file may leave unsaid, and the user can name. Genres without it pass it over. */
public enum NamedRule {
  FREE,
  FILL,
  DIAGONAL("diagonal", "xsudoku", "sudokux"),
  ANTIKNIGHT("antiknight", "knight"),
  ANTIKING("antiking", "kingsudoku"),
  NONCONSECUTIVE("nonconsecutive", "consecutive"),
  DISJOINTGROUPS("disjoint", "offsetsudoku"),
  WINDOKU("windoku", "hyper", "hypersudoku", "nrcsudoku", "windowsudoku"),
  NEGATIVERATIO,
  NEGATIVEXV,
  NUMBRIX("numbrix"),
  DISTINCT,
  REPEATS,
  NONZERO,
  MAYBEZERO;

  public static final Option<Set<NamedRule>> OPTION =
      new Option<>(
          "rules",
          "RULES",
          null,
          "Rules that the files leave unsaid, set apart by commas. For a Sudoku, jigsaw or Killer: diagonal, antiknight, antiking, nonconsecutive, disjointgroups, windoku, negativeratio, negativexv. For a Numberlink: free, which lets cells stay empty and is the default, or fill, the default for arukone links and Flow Free. For Skyscrapers or Easy as ABC: diagonal. For a Hidato: numbrix. For a Binairo: distinct, if no two rows or columns may be equal, or else repeats. For a Tapa: nonzero, if a ? by itself stands for at least one shaded cell, or else maybezero.",
          NamedRule::parse);

  /** What files call it, as {@link Variants} finds the words. */
  @SuppressWarnings("ImmutableEnumChecker") // The list cannot change.
  private final List<String> words;

  NamedRule(String... words) {
    this.words = List.of(words);
  }

  private static Set<NamedRule> parse(String text) {
    Set<NamedRule> rules = EnumSet.noneOf(NamedRule.class);
    Stream.of(text.split(",", -1))
        .forEach(label -> rules.add(Labels.parse(NamedRule.class, label.strip())));
    for (List<NamedRule> opposites :
        List.of(List.of(FREE, FILL), List.of(DISTINCT, REPEATS), List.of(NONZERO, MAYBEZERO))) {
      if (rules.containsAll(opposites)) {
        throw new BadInputException(
            "expected %s or %s, and not both"
                .formatted(Labels.of(opposites.get(0)), Labels.of(opposites.get(1))));
      }
    }
    return rules;
  }

  public static Set<NamedRule> in(Options options) {
    return options.find(OPTION).orElse(Set.of());
  }

  /** The rule that a word of {@link Variants} speaks of. */
  public static Optional<NamedRule> called(String word) {
    return Stream.of(values()).filter(rule -> rule.words.contains(word)).findFirst();
  }

  public boolean isOfSudoku() {
    return EnumSet.range(DIAGONAL, NEGATIVEXV).contains(this);
  }
}
