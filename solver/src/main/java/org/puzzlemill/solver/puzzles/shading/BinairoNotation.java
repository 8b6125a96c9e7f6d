package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.EitherRuleNotation;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/** A Binairo's rows in any two symbols. Collections differ on whether two lines may be equal. */
final class BinairoNotation extends EitherRuleNotation {
  private static final Pattern SAYS_DISTINCT =
      Pattern.compile(
          "(?i)(rows?|columns?)\\b[^.\\n]{0,40}\\b(?:be|are|is) (unique|distinct|different)|\\b(no two|no duplicate|no identical)\\b[^.\\n]{0,30}\\b(rows|columns)\\b");

  BinairoNotation(Binairo genre) {
    super(genre, NamedRule.DISTINCT, NamedRule.REPEATS, "two rows or columns may be equal");
  }

  @Override
  protected boolean showsRule(Source source) {
    return SAYS_DISTINCT.matcher(source.field(List.of(Source.PROSE)).orElse("")).find();
  }

  @Override
  protected Board readRows(Source source) {
    TextGrid grid = new BoardRecord(source).grid();
    boolean hasTwos = grid.cells().contains("2");
    boolean hasDigits = grid.cells().contains("1") || hasTwos;
    Board board =
        genre
            .blank(grid.lattice())
            .read(
                Binairo.GIVENS.name(),
                grid.cells().stream()
                    .map(
                        cell ->
                            (hasTwos && cell.equals("0"))
                                    || (hasDigits && cell.matches("[xX]"))
                                    || cell.matches("[*?]|-1")
                                ? Layer.BLANK
                                : hasTwos && cell.equals("1") ? "0" : cell)
                    .toList());
    return requireOneVerdict(board, source);
  }
}
