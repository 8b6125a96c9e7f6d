package org.puzzlemill.solver.puzzles.shading;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/**
 * A Binairo's rows in any two symbols. Collections differ on whether two lines may be equal, so a
 * record must say that where it matters.
 */
final class BinairoNotation extends BoardNotation {
  private static final Pattern SAYS_DISTINCT =
      Pattern.compile(
          "(?i)(rows?|columns?)\\b[^.\\n]{0,40}\\b(?:be|are|is) (unique|distinct|different)|\\b(no two|no duplicate|no identical)\\b[^.\\n]{0,30}\\b(rows|columns)\\b");

  /** To find out whether it matters. */
  private static final Duration TIME = Duration.ofSeconds(5);

  BinairoNotation(Binairo genre) {
    super(genre);
  }

  @Override
  protected Stream<NamedRule> rulesOfField() {
    return Stream.of(NamedRule.DISTINCT, NamedRule.REPEATS);
  }

  /** The user's word on the rule holds, or else the record's. */
  @Override
  protected Set<NamedRule> namedRules(Source source) {
    Set<NamedRule> users = NamedRule.in(source.options());
    return rulesOfField().anyMatch(users::contains)
        ? users
        : SAYS_DISTINCT.matcher(source.field(List.of(Source.PROSE)).orElse("")).find()
            ? Set.of(NamedRule.DISTINCT)
            : super.namedRules(source);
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
    if (rulesOfField().noneMatch(namedRules(source)::contains)) {
      requireOneVerdict(board);
    }
    return board;
  }

  private static void requireOneVerdict(Board board) {
    Deadline deadline = Deadline.after(TIME.toNanos());
    try {
      if (Stream.of(board, Binairo.DISTINCT.set(board, true))
              .map(each -> StageRunner.settle(each, each.rules(), 2, deadline).found())
              .distinct()
              .count()
          == 1) {
        return;
      }
    } catch (Deadline.Expired | TooLarge e) {
      // Then it may matter.
    }
    throw BadInputException.ambiguous(
        "binairo rule",
        "the verdict depends on whether two rows or columns may be equal; say which with --rules distinct or --rules repeats");
  }
}
