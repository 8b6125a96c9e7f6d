package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.registry.Genres;

/** Tells a text of rules that only says what a genre's name says already. */
final class UsualRules {
  private static final Set<String> WORDS =
      Set.copyOf(
          Text.words(
              """
              a all also an and any appear appears applies apply are at basic be block blocks box boxes
              by can cell cells classic column columns complete contain contains digit digits each empty
              every exactly fill from grid hold holds in into is it may most must no none normal not
              number numbers of once one only or ordinary place put regular remaining repeat repeated
              repeats repetition row rows rule rules so standard subgrid subgrids sub such that the
              through to twice unique usual with without x
              """));

  private UsualRules() {}

  /** Rules that list the units but leave out the boxes are those of a Latin square. */
  static boolean areAllOf(String text) {
    List<String> words = Text.words(text);
    boolean hasBoxes =
        Stream.of("box", "boxe", "block", "subgrid", "sub").anyMatch(words::contains);
    return !words.isEmpty()
        && words.stream().allMatch(word -> WORDS.contains(word) || Genres.named(word).isPresent())
        && hasBoxes == words.contains("row")
        && (!hasBoxes || words.contains("column"))
        && (hasBoxes
            || Stream.of("no", "not", "without", "twice", "may").noneMatch(words::contains));
  }
}
