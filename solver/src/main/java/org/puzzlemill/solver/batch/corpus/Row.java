package org.puzzlemill.solver.batch.corpus;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Answer;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.sudoku.Sudoku;

/** A view of one record of a block as objects, for whatever is not done a column at a time. */
public final class Row {

  private final Block block;
  private final int at;
  private @Nullable Puzzle unpacked;

  public Row(Block block, int at) {
    this.block = block;
    this.at = at;
  }

  public static Stream<Row> allOf(Block block) {
    return IntStream.range(0, block.size()).mapToObj(at -> new Row(block, at));
  }

  /** Adds a row for a record. One that is unreadable has its verdict at once. */
  public static Row add(Block block, Entry entry) {
    int at = block.addRows(1);
    block.get(Fields.SOURCE).set(at, entry.source());
    block.get(Fields.LINE).set(at, entry.line() == 0 ? Numbers.NONE : entry.line());
    block.get(Fields.LABEL).set(at, entry.label());
    Row row = new Row(block, at);
    if (entry.content() instanceof Entry.Parsed parsed) {
      block.get(Fields.KIND).set(at, parsed.puzzle().kind().label());
      block.get(Fields.RULES).set(at, parsed.puzzle().ruleName());
      block.get(Fields.STORED_SOLUTION).set(at, parsed.stored());
      block.get(Fields.SYMBOLS).set(at, spelled(parsed.symbols()));
      row.say(parsed.remark());
      if (parsed.mayHaveMoreRules()) {
        block
            .get(Fields.CAVEAT)
            .set(
                at,
                "the verdict covers the encoded rules alone, and the puzzle's text or drawings may state others");
      }
      Packing.put(parsed.puzzle(), block.get(Fields.PUZZLE), at);
    } else {
      Entry.Unreadable unreadable = (Entry.Unreadable) entry.content();
      row.put(Result.invalid(unreadable.cause()));
      block.get(Fields.PROBLEM).set(at, unreadable.problem());
    }
    return row;
  }

  /** Run together if each is one character, and otherwise set apart by spaces. */
  private static String spelled(List<String> symbols) {
    boolean areSingle = true;
    for (String symbol : symbols) {
      areSingle &= symbol.codePointCount(0, symbol.length()) == 1;
    }
    return symbols.isEmpty() ? "" : String.join(areSingle ? "" : " ", symbols);
  }

  /** The input's own digits in order; none where they are the puzzle's. */
  public List<String> symbols() {
    String text = word(Fields.SYMBOLS);
    return text.contains(" ") ? List.of(text.split(" ", -1)) : Text.characters(text);
  }

  /** Adds to the row's message, unless that says the same. */
  public void say(String more) {
    Words messages = block.get(Fields.MESSAGE);
    String earlier = messages.get(at);
    if (!more.isEmpty() && !more.equals(earlier)) {
      messages.set(at, earlier.isEmpty() ? more : earlier + "; " + more);
    }
  }

  /** Notes a setback, and tells the user of it, with {@code when} after its own words. */
  public void report(Setback setback, String when) {
    block.get(Fields.SETBACK).set(at, setback);
    say(setback.message() + when);
  }

  /** Fills in what solving has found, whatever the kernel may have left in the row. */
  public void put(Result result) {
    block.get(Fields.VERDICT).set(at, result.verdict());
    block.get(Fields.DECIDED_BY).set(at, result.decidedBy());
    say(result.message());
    block.get(Fields.SAT_DECISIONS).set(at, result.satDecisions());
    Long nanos = result.satNanos();
    block.get(Fields.SAT_MILLIS).set(at, nanos == null ? null : Math.rint(nanos / 1e3) / 1e3);
    for (int i = 0; i < 2; i++) {
      Boards column = block.get(i == 0 ? Fields.SOLUTION : Fields.SECOND_SOLUTION);
      column.removeGrid(at);
      if (i < result.solutions().size()) {
        Packing.put(result.solutions().get(i), block.get(Fields.PUZZLE), column, at);
      }
    }
    BpReport bp = result.bp();
    if (bp != null) {
      block.get(Fields.BP_STATUS).set(at, bp.status());
      block.get(Fields.BP_REASON).set(at, bp.reason());
      block.get(Fields.BP_ITERATIONS).set(at, bp.iterations());
      BpReport.Convergence convergence = bp.convergence();
      if (convergence != null) {
        block.get(Fields.BP_RESIDUAL).set(at, convergence.residual());
        block.get(Fields.BP_TIES).set(at, convergence.ties());
      }
    }
  }

  public Block block() {
    return block;
  }

  /** The row's place in its block. */
  public int at() {
    return at;
  }

  public long index() {
    return block.firstIndex() + at;
  }

  /** Null for a record that is unreadable, or of a kind that this version does not know. */
  public @Nullable Puzzle puzzle() {
    return puzzle(() -> {});
  }

  /** As {@link #puzzle()}, with a step that can end a long unpacking by throwing. */
  public @Nullable Puzzle puzzle(Runnable step) {
    if (unpacked == null) {
      unpacked =
          Genres.labelled(word(Fields.KIND))
              .map(genre -> Packing.puzzle(genre.kind(), block.get(Fields.PUZZLE), at, step))
              .orElse(null);
    }
    return unpacked;
  }

  /** Those to be graded. A record without any has one that is missing. */
  public List<Answer> answers() {
    Texts column = block.get(Fields.ANSWERS);
    return column.isEmpty(at)
        ? List.of(attached(Fields.ONE_ANSWER).map(Answer::of).orElse(Answer.MISSING))
        : Answer.unpack(column.unpacker(at));
  }

  /** Returns the bytes that they take. */
  public int attach(List<Answer> answers) {
    byte[] packed = answers.isEmpty() ? new byte[0] : Answer.pack(answers);
    block.get(Fields.ANSWERS).set(at, packed);
    return packed.length;
  }

  /** A solution that has come with the record, as in {@link Fields#STORED_VALUES}. */
  public Optional<Solution> attached(Field<Texts> field) {
    Texts column = block.get(field);
    return column.isEmpty(at)
        ? Optional.empty()
        : Optional.of(Solution.unpack(column.unpacker(at)));
  }

  /** Returns the bytes that it takes. */
  public int attach(Field<Texts> field, @Nullable Solution solution) {
    if (solution == null) {
      return 0;
    }
    return block.get(field).setPacked(at, solution::pack);
  }

  /** None, one or two. */
  public List<Solution> solutions() {
    Boards firsts = block.get(Fields.SOLUTION);
    Boards seconds = block.get(Fields.SECOND_SOLUTION);
    if (firsts.isEmpty(at)) {
      return List.of();
    }
    return seconds.isEmpty(at)
        ? List.of(Packing.solution(firsts, at))
        : List.of(Packing.solution(firsts, at), Packing.solution(seconds, at));
  }

  public boolean has(Field<Words> field, Enum<?> constant) {
    return word(field).equals(Labels.of(constant));
  }

  public boolean isOf(Kind kind) {
    return word(Fields.KIND).equals(kind.label());
  }

  /** Whether it has a puzzle, and that is no CNF or formula. */
  public boolean hasBoard() {
    return !isOf(Kind.CNF) && !isOf(Kind.FORMULA) && Genres.labelled(word(Fields.KIND)).isPresent();
  }

  /** Whether the puzzle is a Sudoku without pencilmarks. */
  public boolean isSudokuOfGivens() {
    return isOf(Kind.SUDOKU) && puzzle() instanceof Sudoku sudoku && !sudoku.hasPencilmarks();
  }

  /** Whether BP has solved or refuted the puzzle. */
  public boolean bpSucceeded() {
    return has(Fields.BP_STATUS, BpReport.Status.SOLVED)
        || has(Fields.BP_STATUS, BpReport.Status.REFUTED);
  }

  /** The empty text where the column does not apply. */
  public String word(Field<Words> field) {
    return block.get(field).get(at);
  }

  public @Nullable Number number(Field<Numbers> field) {
    return block.get(field).boxed(at);
  }

  /** A String, Long, Double or Boolean; null where the column does not apply. */
  public @Nullable Object value(Field<?> field) {
    Column column = block.get(field);
    if (column.isEmpty(at)) {
      return null;
    } else if (column instanceof Numbers numbers) {
      return numbers.boxed(at);
    } else if (column instanceof Words words) {
      return field.type() == Type.FLAG ? (Object) words.get(at).equals("true") : words.get(at);
    } else if (column instanceof Texts texts) {
      return texts.get(at);
    }
    Puzzle puzzle = puzzle();
    if (puzzle == null) {
      return null;
    }
    String line =
        field.equals(Fields.PUZZLE)
            ? puzzle.line()
            : puzzle.format(Packing.solution((Boards) column, at));
    return line.isEmpty() && field.equals(Fields.PUZZLE) ? null : line;
  }

  /** The columns that apply, by name. */
  public Map<String, Object> values(List<Field<?>> fields) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field<?> field : fields) {
      Object value = value(field);
      if (value != null) {
        values.put(field.name(), value);
      }
    }
    return values;
  }
}
