package org.puzzlemill.solver.puzzles.shading;

import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.EitherRuleNotation;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Source;

/**
 * At puzz.link a ? by itself may stand for no shaded cell. At janko.at, which writes it as a 9, it
 * may not.
 */
final class TapaNotation extends EitherRuleNotation {
  private static final Pattern NINE = Pattern.compile("(?<![\\d?])9(?![\\d?])");

  TapaNotation(Tapa genre) {
    super(genre, NamedRule.NONZERO, NamedRule.MAYBEZERO, "a ? by itself may be 0");
  }

  @Override
  protected boolean showsRule(Source source) {
    return NINE.matcher(
            source
                .text()
                .replaceFirst(
                    "^\\d++(?:[\\sx×,;]++\\d++)?[,;]*+\\R|^(?:http|pzprv3|tapa:)[\\s\\S]*", ""))
        .find();
  }

  /** Where spaces part the cells, a comma between two digits is within a clue. */
  @Override
  protected Board readRows(Source source) {
    String text =
        source.text().contains(" ")
            ? source.text().replaceAll("(?<=[\\d?]),(?=[\\d?])", "")
            : source.text();
    return requireOneVerdict(super.readRows(source.withText(text)), source);
  }
}
