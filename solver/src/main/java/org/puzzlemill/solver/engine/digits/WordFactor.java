package org.puzzlemill.solver.engine.digits;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.tables.Table;

/**
 * A {@link WordRule} in a model. Its messages and clauses are those of a {@link Table}, which is
 * made only if they are needed.
 */
final class WordFactor implements Factor {
  private final WordRule rule;
  private final CandidateWords scratch;
  private final IntVar[] numbers;
  private final int[] literals;
  private final Supplier<Table> makeTable;
  private @Nullable Table table;

  /** The rule's places are the numbers, and it looks at no others. */
  WordFactor(WordRule rule, CandidateWords scratch, IntVar[] numbers, Supplier<Table> makeTable) {
    this.rule = rule;
    this.scratch = scratch;
    this.numbers = numbers;
    this.makeTable = makeTable;
    literals = IntVar.literalsOf(numbers);
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.defer(this::prune, Clauses.negated(literals));
  }

  private boolean prune(Domains domains) {
    domains.meter().spend(literals.length);
    scratch.undo(0);
    for (int at = 0; at < numbers.length; at++) {
      scratch.words[rule.places[at]] = (int) domains.candidates(numbers[at]);
      if (scratch.words[rule.places[at]] == 0) {
        return false;
      }
    }
    boolean isPossible = rule.prune(scratch);
    for (int at = 0; at < numbers.length && isPossible; at++) {
      isPossible = domains.restrict(numbers[at], scratch.words[rule.places[at]]);
    }
    return isPossible;
  }

  private Table table() {
    table = table != null ? table : makeTable.get();
    return table;
  }

  @Override
  public void send(Messages messages) {
    table().send(messages);
  }

  @Override
  public void encode(Clauses clauses) {
    table().encode(clauses);
  }
}
