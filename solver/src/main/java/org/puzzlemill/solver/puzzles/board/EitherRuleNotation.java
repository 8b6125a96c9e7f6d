package org.puzzlemill.solver.puzzles.board;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Source;

/**
 * For a genre whose collections differ on a rule. A record of rows must say whether it has the
 * rule, where that changes the verdict.
 */
public abstract class EitherRuleNotation extends BoardNotation {
  /** To find out whether it matters. */
  private static final Duration TIME = Duration.ofSeconds(5);

  private final NamedRule with;
  private final NamedRule without;
  private final String question;

  /** The question completes "the verdict depends on whether". */
  protected EitherRuleNotation(
      BoardGenre<?, ?> genre, NamedRule with, NamedRule without, String question) {
    super(genre);
    this.with = with;
    this.without = without;
    this.question = question;
  }

  /** Whether a record shows in some other way that it has the rule. */
  protected abstract boolean showsRule(Source source);

  @Override
  protected final Stream<NamedRule> rulesOfField() {
    return Stream.of(with, without);
  }

  /** The user's word on the rule holds, or else the record's. */
  @Override
  protected final Set<NamedRule> namedRules(Source source) {
    Set<NamedRule> users = NamedRule.in(source.options());
    return rulesOfField().anyMatch(users::contains)
        ? users
        : showsRule(source) ? Set.of(with) : super.namedRules(source);
  }

  /** Returns the board, unless the record leaves the rule open and the verdict depends on it. */
  protected final Board requireOneVerdict(Board board, Source source) {
    if (rulesOfField().anyMatch(namedRules(source)::contains)) {
      return board;
    }
    Set<Board> both =
        Set.copyOf(List.of(board.checked(), genre.withRules(board, Set.of(with)).checked()));
    Deadline deadline = Deadline.after(TIME.toNanos());
    try {
      if (both.size() == 1
          || both.stream()
                  .map(each -> StageRunner.settle(each, each.rules(), 2, deadline).found())
                  .distinct()
                  .count()
              == 1) {
        return board;
      }
    } catch (Deadline.Expired | TooLarge e) {
      // Then it may matter.
    }
    throw BadInputException.ambiguous(
        genre.kind().label() + " rule",
        "the verdict depends on whether %s; say which with --rules %s or --rules %s"
            .formatted(question, Labels.of(with), Labels.of(without)));
  }
}
