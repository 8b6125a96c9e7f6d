package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.constraints.AllDifferent;
import org.puzzlemill.solver.engine.constraints.Units;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Propagator;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.engine.tables.Table;

/**
 * The rules of a puzzle that has a digit from 1 up in each cell, in a few general forms. They are
 * stated once, and serve both the model and the {@link DigitSearch}. Beyond {@link #MOST_DIGITS},
 * only units and {@link #allow} may be used.
 */
public final class DigitRules implements Propagator {
  public static final int MOST_DIGITS = 25;

  /** Up to so many digits, a cage's diagram is small enough for Boolean BP to walk. */
  private static final int DIGITS_OF_EXACT_CAGES = 9;

  private static final int MOST_KEPT_DIAGRAMS = 2_000;
  private static final Map<List<Object>, Diagram> DIAGRAMS = new ConcurrentHashMap<>();

  private final Model model;
  private final IntGrid grid;
  final int digits;
  final int places;

  // All of these have places of the answer, which leave out a board's holes.
  final Peers peers;
  final List<int[]> units = new ArrayList<>();

  /** Rows, columns and regions: in each list the units have no place in common. */
  final List<List<int[]>> families = new ArrayList<>();

  final List<LinearSum> sums = new ArrayList<>();

  final List<Choice> choices = new ArrayList<>();
  final List<PairRule> pairs = new ArrayList<>();
  final List<DiagramRule> diagrams = new ArrayList<>();

  private final List<int[]> unitCells = new ArrayList<>();
  private final CandidateWords scratch;

  /** Places that differ, and the sets of digits that they may have. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Choice(int[] places, int[] sets) {}

  /** The grid's variables are the model's answer. */
  public DigitRules(Model model, IntGrid grid) {
    this.model = model;
    this.grid = grid;
    digits = model.answers().values();
    places = model.answers().size();
    peers = new Peers(places);
    scratch = new CandidateWords(places, digits);
  }

  public int digits() {
    return digits;
  }

  private int[] placesOf(int[] cells) {
    int[] own = new int[cells.length];
    for (int at = 0; at < cells.length; at++) {
      own[at] = (grid.variable(cells[at]).firstLiteral() - 1) / digits;
    }
    return own;
  }

  private IntVar[] numbers(int[] some) {
    IntVar[] numbers = new IntVar[some.length];
    Arrays.setAll(numbers, at -> model.answerAt(some[at]));
    return numbers;
  }

  /** Refutes the puzzle unless a fact about its clues holds. */
  public void require(boolean fact) {
    model.require(fact);
  }

  /** A cell has one of these digits, with bit 0 for the digit 1. */
  public void allow(int cell, long set) {
    for (int digit = 0; digit < digits; digit++) {
      if ((set >> digit & 1) == 0) {
        model.add(-(grid.variable(cell).firstLiteral() + digit));
      }
    }
  }

  /**
   * Each unit has every digit once. They have no cell in common, and neighbours follow each other.
   */
  public void units(List<int[]> family) {
    families.add(family.stream().map(this::placesOf).toList());
    family.forEach(this::different);
  }

  /** A cell that is named twice cannot differ from itself. */
  public void different(int... cells) {
    if (!addPeers(cells)) {
      return;
    }
    if (cells.length == digits) {
      unitCells.add(cells);
      units.add(placesOf(cells));
    } else if (cells.length > 1) {
      model.require(new AllDifferent(grid.variables(cells)));
    }
  }

  /** Returns false if they cannot all differ. */
  private boolean addPeers(int[] cells) {
    boolean isPossible = cells.length <= digits && !hasRepeats(cells);
    require(isPossible);
    if (isPossible) {
      peers.add(placesOf(cells));
    }
    return isPossible;
  }

  private static boolean hasRepeats(int[] cells) {
    for (int second = 1; second < cells.length; second++) {
      for (int first = 0; first < second; first++) {
        if (cells[first] == cells[second]) {
          return true;
        }
      }
    }
    return false;
  }

  /** The cells differ, and have this sum. */
  public void cage(int[] cells, long sum) {
    if (addPeers(cells)) {
      sums.add(LinearSum.ofCage(placesOf(cells), sum));
    }
  }

  /** The cells have different digits that follow each other, in any order. */
  public void run(int... cells) {
    different(cells);
    if (cells.length > 1 && cells.length < digits && !hasRepeats(cells)) {
      choices.add(new Choice(placesOf(cells), SetRule.runs(cells.length, digits)));
      table(cells, new Spread(cells.length));
    }
  }

  /** The state has the least digit so far, and above that the greatest. */
  private record Spread(int length) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      long least = place == 0 ? digit : Math.min(state & 63, digit);
      long most = Math.max(state >> 6, digit);
      return most - least < length ? most << 6 | least : Diagram.DEAD;
    }
  }

  /** Digits may repeat, and so may cells. */
  public void sum(int[] cells, int[] weights, long total) {
    sums.add(LinearSum.of(placesOf(cells), weights, total));
  }

  public void sum(int[] cells, long total) {
    sum(cells, IntStream.of(cells).map(any -> 1).toArray(), total);
  }

  public void equalSums(int[] one, int[] other) {
    sum(
        IntStream.concat(IntStream.of(one), IntStream.of(other)).toArray(),
        IntStream.range(0, one.length + other.length).map(at -> at < one.length ? 1 : -1).toArray(),
        0);
  }

  public DigitRelation relation(DigitRelation.Test test) {
    return new DigitRelation(digits, test);
  }

  /** The two cells may be one. */
  public void pair(int first, int second, DigitRelation relation) {
    if (first == second) {
      allow(first, relation.twins());
      return;
    }
    int[] both = placesOf(new int[] {first, second});
    if (relation.twins() == 0) {
      peers.add(both);
    }
    PairRule rule = new PairRule(both[0], both[1], relation);
    pairs.add(rule);
    addFactor(rule, rule.reader());
  }

  /** Each cell and the next. */
  public void successive(int[] cells, DigitRelation relation) {
    for (int at = 1; at < cells.length; at++) {
      pair(cells[at - 1], cells[at], relation);
    }
  }

  /** Each cell and every later one. */
  public void pairwise(int[] cells, DigitRelation relation) {
    for (int second = 1; second < cells.length; second++) {
      for (int first = 0; first < second; first++) {
        pair(cells[first], cells[second], relation);
      }
    }
    if (relation.twins() == 0
        && cells.length > 2
        && cells.length <= digits
        && digits <= DIGITS_OF_EXACT_CAGES
        && !hasRepeats(cells)) {
      choices.add(new Choice(placesOf(cells), relation.setsOf(cells.length)));
    }
  }

  /**
   * The cells, each named once, hold digits that the reader accepts. The diagram of a reader that
   * is a record is kept for other puzzles.
   */
  public void table(int[] cells, Diagram.Reader reader) {
    IntVar[] numbers = grid.variables(cells);
    List<Object> key = List.of(reader, cells.length, digits);
    Diagram kept = DIAGRAMS.get(key);
    Diagram diagram = kept != null ? kept : new Diagram(numbers, reader, model);
    if (reader instanceof Record
        && digits <= DIGITS_OF_EXACT_CAGES
        && DIAGRAMS.size() < MOST_KEPT_DIAGRAMS) {
      DIAGRAMS.putIfAbsent(key, diagram);
    }
    DiagramRule rule = new DiagramRule(placesOf(cells), diagram.bundles());
    diagrams.add(rule);
    model.require(new WordFactor(rule, scratch, numbers, () -> new Table(numbers, diagram)));
  }

  private void addFactor(WordRule rule, Diagram.Reader reader) {
    model.require(factor(rule, reader));
  }

  private Factor factor(WordRule rule, Diagram.Reader reader) {
    IntVar[] numbers = numbers(rule.places);
    return new WordFactor(
        rule, scratch, numbers, () -> new Table(numbers, new Diagram(numbers, reader, model)));
  }

  /** Ends the stating. Only now is it known which cells of a sum differ. */
  public void finish() {
    model.require(new Units(grid, unitCells));
    for (LinearSum sum : sums) {
      if (sum.places().length == 0) {
        require(sum.total() == 0);
      } else {
        model.require(factor(sum));
      }
    }
    // Boolean BP gets the rule of 45 as a player would use it.
    for (LinearSum sum : Leftovers.of(this, Leftovers.Taking.THOSE_WITHIN, Leftovers.Taking.ALL)) {
      if (sum.places().length == 0) {
        require(false);
      } else {
        model.addPropagator(factor(sum));
      }
    }
    model.addPropagator(this);
  }

  private Factor factor(LinearSum sum) {
    if (!sum.isCage(peers)) {
      return factor(new SumRule(sum, digits, peers), sum.reader(digits));
    }
    IntVar[] numbers = numbers(sum.places());
    if (digits > DIGITS_OF_EXACT_CAGES) {
      WordRule rule =
          new SetRule(
              sum.places(),
              SetRule.withSum(numbers.length, digits, sum.total()),
              digits,
              List.of(),
              new Peers(places));
      return new WordFactor(
          rule, scratch, numbers, () -> new AllDifferent(numbers).withSum(sum.total(), model));
    }
    return new AllDifferent(numbers).withSum(sum.total(), model);
  }

  /** Its parts have been wired. It is among the propagators only to be found by the search. */
  @Override
  public void wire(Wiring wiring) {}
}
