package org.puzzlemill.solver.batch.batching;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.classic.GridChecker;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Cuts a stream of records into blocks of about equal expected cost. The cuts depend on the records
 * and the costs alone, which lets a resumed run name the batches that it already has.
 */
public final class Batcher implements RecordSink {
  /** Changes whenever the cuts do, so that no run is resumed with batches of another shape. */
  public static final int VERSION = 4;

  /** A batch's cost, in units of one 9×9 puzzle on the kernel. */
  public static final int CAPACITY = 8192;

  /**
   * For all that a batch carries besides its grids. With it, a full batch's results fit a message
   * of 1 MB.
   */
  private static final int MAX_CARRIED_BYTES = 160 << 10;

  /** For what one record keeps of its file. With it, the largest puzzle still fits a message. */
  private static final int MAX_KEPT_BYTES = 4 << 20;

  /** No unique puzzle has fewer givens, and pencilmarks without as many can take seconds. */
  private static final int FEWEST_GIVENS = 17;

  /** A summary tells so many names of what is unsupported apart. */
  public static final int MOST_NAMES = 50;

  private final int classicCost;
  private final boolean keepsStored;
  private final UnaryOperator<Block> sink;
  private final Boards storedSolutions = new Boards();
  private final Map<Integer, Solution> wrongSolutions = new LinkedHashMap<>();
  private final GridChecker checker = new GridChecker();
  private final KeptColumns fields = new KeptColumns();
  private final KeptOriginals originals;
  private final Notes notes = new Notes();
  private final Set<String> unsupported = new HashSet<>();
  private Open open = new Open(new Block());
  private Consumer<Runnable> onPause = flush -> {};
  private long cost;
  private long carried;
  private String source = "";

  /** The block that is being filled, with the columns of a classic record at hand. */
  private static final class Open {
    final Block block;
    final Words sources;
    final Numbers lines;
    final Texts labels;
    final Words kinds;
    final Boards puzzles;
    final int sudoku;

    // The source of the last classic record, and its code.
    @Nullable String source;
    int sourceCode;

    Open(Block block) {
      this.block = block;
      sources = block.get(Fields.SOURCE);
      lines = block.get(Fields.LINE);
      labels = block.get(Fields.LABEL);
      kinds = block.get(Fields.KIND);
      puzzles = block.get(Fields.PUZZLE);
      sudoku = kinds.codeOf(Labels.of(Kind.SUDOKU));
    }
  }

  /** A batcher for which originals fit together only under the very same head. */
  public Batcher(int classicCost, UnaryOperator<Block> sink) {
    this(classicCost, false, (one, other) -> false, sink);
  }

  /**
   * A batcher that hands each full block to a sink.
   *
   * @param classicCost what the run's options make one 9×9 puzzle cost
   * @param keepsStored whether the stored solutions travel with their rows
   * @param fitTogether whether two originals of one frame but different heads can make one file
   * @param sink returns the block to be filled next: the same one, if it is done with it
   */
  public Batcher(
      int classicCost,
      boolean keepsStored,
      BiPredicate<Original, Original> fitTogether,
      UnaryOperator<Block> sink) {
    this.keepsStored = keepsStored;
    this.classicCost = classicCost;
    this.originals = new KeptOriginals(fitTogether);
    this.sink = sink;
  }

  /** Makes the first record one from amid a corpus, whose fields are known already. */
  public Batcher startingAt(long index, List<InputColumn> columns, Block first) {
    open = new Open(first.reset(index));
    fields.reserve(columns);
    return this;
  }

  @Override
  public void add(Entry entry) {
    long kept = keptBytes(entry.carried());
    if (kept > MAX_KEPT_BYTES) {
      String cause = "the record is over the limit of 4 MB for keeping its columns or its original";
      add(new Entry(entry.source(), entry.line(), entry.label(), new Entry.Unreadable(cause)));
      return;
    }
    // Each row pays a byte for each column, so the rows so far owe for any that this record adds.
    int owed = fields.prepare(entry) * open.block.size();
    int bytes = (int) kept + owed + bytesOf(entry.label()) + contentBytes(entry.content());
    makeRoom(costOf(entry.puzzle()), entry.source(), bytes);
    Row row = Row.add(open.block, entry);
    fields.put(entry.carried().fields(), row);
    originals.put(entry.carried().original(), row);
    if (entry.content() instanceof Entry.Unreadable refused
        && refused.problem() == Problem.UNSUPPORTED) {
      open.block.get(Fields.UNSUPPORTED).set(row.at(), countedName(refused.subject()));
    } else if (keepsStored && entry.content() instanceof Entry.Parsed parsed) {
      carried +=
          row.attach(Fields.STORED_VALUES, parsed.storedValues()) + row.attach(parsed.answers());
    } else if (entry.content() instanceof Entry.Parsed parsed
        && parsed.stored() == Entry.StoredSolution.WRONG
        && parsed.storedValues() != null) {
      wrongSolutions.put(row.at(), parsed.storedValues());
    }
    if (!(entry.puzzle() instanceof Sudoku)) {
      // Known only now, so it is the next record that finds the batch full.
      carried += open.puzzles.bytes().length(row.at());
    }
  }

  private String countedName(String subject) {
    String name = subject.substring(0, Math.min(subject.length(), 40)).replaceAll("\\p{Cc}", " ");
    if (unsupported.size() < MOST_NAMES) {
      unsupported.add(name);
    }
    return unsupported.contains(name) ? name : "others";
  }

  private long keptBytes(Carried kept) {
    long bytes = originals.bytesOf(kept.original());
    for (Carried.Kept field : kept.fields()) {
      bytes += bytesOf(field.text()) + 2;
    }
    return bytes;
  }

  /** A remark stands twice if the solver adds to it. */
  private static int contentBytes(Entry.Content content) {
    if (!(content instanceof Entry.Parsed parsed)) {
      return bytesOf(((Entry.Unreadable) content).cause());
    }
    boolean hasMarks = parsed.puzzle() instanceof Sudoku sudoku && sudoku.hasPencilmarks();
    return (hasMarks ? Classics.MARK_BYTES : 0)
        + 2 * bytesOf(parsed.remark())
        + 4 * parsed.symbols().size();
  }

  static int bytesOf(String text) {
    return text.isEmpty() ? 0 : text.getBytes(UTF_8).length;
  }

  @Override
  public void add(ClassicRecord record) {
    ByteList label = record.label;
    if (record.hasPencilmarks) {
      long more = costOfPencilmarks(Nibbles.countFilled(record.givens, 0));
      makeRoom(more, record.source, label.size() + Classics.MARK_BYTES);
    } else {
      makeRoom(classicCost, record.source, label.size());
    }
    int row = open.block.addRows(1);
    if (!record.source.equals(open.source)) {
      open.source = record.source;
      open.sourceCode = record.source.isEmpty() ? -1 : open.sources.codeOf(record.source);
    }
    if (open.sourceCode >= 0) {
      open.sources.setCode(row, open.sourceCode);
    }
    open.lines.set(row, record.line);
    open.labels.set(row, label.array(), 0, label.size());
    open.kinds.setCode(row, open.sudoku);
    record.putPuzzle(open.puzzles, row);
    if (record.hasSolution) {
      storedSolutions.setGrid(row, record.solution, 0);
      carried +=
          keepsStored
              ? new Row(open.block, row)
                  .attach(Fields.STORED_VALUES, new Solution(Nibbles.toCells(record.solution, 0)))
              : 0;
    }
  }

  @Override
  public void add(ClassicRun run) {
    boolean fits =
        cost + (long) run.count * classicCost <= CAPACITY
            && fields.width() == 0
            && carried <= MAX_CARRIED_BYTES;
    if (!fits || !run.source.equals(source) || source.isEmpty()) {
      run.addEachTo(this);
      return;
    }
    cost += (long) run.count * classicCost;
    int first = open.block.addRows(run.count);
    open.sources.fill(first, run.count, open.sources.codeOf(source));
    open.lines.fill(first, run.count, run.firstLine, 1);
    open.kinds.fill(first, run.count, open.sudoku);
    open.puzzles.setGrids(first, run.count, run.givens);
  }

  /** A note goes with the open batch, which has a record by the time that it is handed over. */
  @Override
  public void note(Note note) {
    notes.add(note);
  }

  /** At a pause, the listener gets the step that hands over the open batch, to take as it likes. */
  public Batcher pausingWith(Consumer<Runnable> listener) {
    onPause = listener;
    return this;
  }

  @Override
  public void pause() {
    onPause.accept(this::flush);
  }

  /** Hands over the last batch, and returns the number of records. */
  public long finish() {
    flush();
    return open.block.firstIndex() - 1;
  }

  private long costOf(@Nullable Puzzle puzzle) {
    if (puzzle == null) {
      return 1;
    }
    if (puzzle instanceof Sudoku sudoku && sudoku.boxes().size() <= 9) {
      return sudoku.hasPencilmarks()
          ? costOfPencilmarks(sudoku.clueCount())
          : classicCost + (sudoku.boxes().isClassic() ? 0 : 16);
    }
    // Measured on published puzzles, the time grows a little faster than the size.
    long size = (long) puzzle.answerSize() + puzzle.clueCount();
    long work =
        puzzle instanceof Board board
            ? board.effort() * (size + size * size / 1024)
            : size + size * size / 128;
    return classicCost + 8 + work;
  }

  private long costOfPencilmarks(int givens) {
    return givens < FEWEST_GIVENS ? CAPACITY / 2 : classicCost;
  }

  private void makeRoom(long moreCost, String name, int moreBytes) {
    int bytes = moreBytes + fields.width() + (name.equals(source) ? 0 : name.length());
    if (cost + moreCost > CAPACITY || fields.headingBytes() + carried + bytes > MAX_CARRIED_BYTES) {
      flush();
    }
    source = name;
    cost += moreCost;
    carried += bytes;
  }

  private void flush() {
    Block block = open.block;
    if (block.size() > 0) {
      judgeStoredSolutions(block);
      keepWrongSolutions(block);
      notes.take(fields.take(), originals.take()).putIn(block);
      long next = block.firstIndex() + block.size();
      open = new Open(sink.apply(block).reset(next));
      cost = 0;
      carried = 0;
    }
  }

  private void judgeStoredSolutions(Block block) {
    if (!storedSolutions.isBlank(block.size())) {
      BitSet isWrong = checker.findWrong(open.puzzles, storedSolutions, block.size());
      Words column = block.get(Fields.STORED_SOLUTION);
      int valid = column.codeOf(Labels.of(Entry.StoredSolution.VALID));
      int wrong = column.codeOf(Labels.of(Entry.StoredSolution.WRONG));
      for (int row = 0; row < block.size(); row++) {
        if (storedSolutions.hasGrid(row)) {
          column.setCode(row, isWrong.get(row) ? wrong : valid);
        }
      }
      if (!keepsStored) {
        isWrong.stream()
            .forEach(row -> wrongSolutions.put(row, Classics.solution(storedSolutions, row)));
      }
      storedSolutions.clear();
    }
  }

  /** They are kept to be shown, and take only the room that is left, so they move no cut. */
  private void keepWrongSolutions(Block block) {
    wrongSolutions.forEach(
        (row, values) -> {
          if (fields.headingBytes() + carried + values.size() <= MAX_CARRIED_BYTES) {
            carried += new Row(block, row).attach(Fields.STORED_VALUES, values);
          }
        });
    wrongSolutions.clear();
  }
}
