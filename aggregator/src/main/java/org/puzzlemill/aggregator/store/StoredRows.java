package org.puzzlemill.aggregator.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.splits.message.SplitReport;

/**
 * A run's results. A batch is unpacked only if its counts show that it has rows of interest.
 *
 * @param areSample whether the batches are parts, of which the store has a few rows each
 */
public record StoredRows(Store store, String run, boolean areSample) implements RowSource {
  private static final int BATCHES_PER_QUERY = 100;

  private static final int SLICES = 90;

  private static final String BATCH = "SELECT * FROM batches WHERE run = ? AND number = ?";

  /** Where a batch is kept. */
  private record Place(long number, long firstIndex, long outcome) {}

  public boolean hasBatch(long number) {
    return store.read(db -> db.exists(BATCH, run, number));
  }

  /** Hands over a range of batches, up to the first that is missing. Returns where it stopped. */
  public long scanWithoutGaps(long from, long end, Block block, Consumer<Block> consumer) {
    return store.read(
        db -> {
          for (long next = from; ; next++) {
            Optional<Place> place = db.first(BATCH, StoredRows::place, run, next);
            if (place.isEmpty() || next == end) {
              return next;
            }
            unpack(db, place.get(), block).forEach(consumer);
          }
        });
  }

  @Override
  public void scan(RowFilter filter, long from, long limit, Visitor visitor) {
    Block block = new Block();
    scan(filter, from, limit, () -> block, visitor);
  }

  private void scan(
      RowFilter filter, long from, long limit, Supplier<Block> blocks, Visitor visitor) {
    AtomicLong left = new AtomicLong(limit);
    Predicate<Block> visitAndGoOn =
        block -> {
          BitSet rows = filter.select(block, from, left.get());
          visitor.visit(block, rows);
          return left.addAndGet(-rows.cardinality()) > 0;
        };
    if (limit > 0) {
      walk(filter, from, Direction.FORWARD, blocks, visitAndGoOn);
    }
  }

  /** By the rows' indices. */
  public enum Direction {
    FORWARD,
    BACKWARD
  }

  /**
   * Hands over the batches that may have matching rows, from the one with an index on, for as long
   * as the visitor returns true.
   *
   * @return false if it was the visitor that had enough
   */
  public boolean walk(
      RowFilter filter,
      long from,
      Direction direction,
      Supplier<Block> blocks,
      Predicate<Block> visitor) {
    StringJoiner matches = new StringJoiner(" + ");
    filter.verdicts().forEach(verdict -> matches.add("n_" + Labels.of(verdict)));
    matches.add(filter.orWrongSolution() ? "n_wrong" : "0").add("" + filter.expected().size());
    boolean isForward = direction == Direction.FORWARD;
    String onward =
        isForward
            ? "number > ? AND first_index + size > ? ORDER BY number"
            : "number < ? AND first_index <= ? ORDER BY number DESC";
    String sql =
        "SELECT * FROM batches WHERE run = ? AND " + matches + " > 0 AND " + onward + " LIMIT ?";
    return store.read(
        db -> {
          long past = isForward ? -1 : Long.MAX_VALUE;
          List<Place> places;
          do {
            places = db.query(sql, StoredRows::place, run, past, from, BATCHES_PER_QUERY);
            for (Place place : places) {
              List<Block> all = new ArrayList<>(unpack(db, place, blocks.get()));
              if (!isForward) {
                Collections.reverse(all);
              }
              all.removeIf(
                  block ->
                      isForward
                          ? block.firstIndex() + block.size() <= from
                          : block.firstIndex() > from);
              for (Block block : all) {
                if (!visitor.test(block)) {
                  return false;
                }
              }
              past = place.number();
            }
          } while (!places.isEmpty());
          // A deletion must not pass for the end of the rows.
          if (db.exists("SELECT 1 FROM runs WHERE id = ? AND deleted", run)) {
            throw deleted();
          }
          return true;
        });
  }

  /** Each row keeps its whole block in memory. */
  public List<Row> find(RowFilter filter, long from, int limit) {
    List<Row> found = new ArrayList<>();
    Visitor keep = (block, rows) -> rows.stream().forEach(at -> found.add(new Row(block, at)));
    scan(filter, from, limit, Block::new, keep);
    return found;
  }

  /** The rows with most SAT decisions, which lie in the batches with the hardest rows. */
  public List<Row> hardest(int limit) {
    ToLongFunction<Row> decisions = row -> row.block().get(Fields.SAT_DECISIONS).get(row.at());
    return store.read(
        db -> {
          List<Map.Entry<Place, Long>> batches =
              db.query(
                  "SELECT * FROM batches WHERE run = ? AND most_decisions > 0 ORDER BY most_decisions DESC, number LIMIT ?",
                  row -> Map.entry(place(row), row.getLong("most_decisions")),
                  run,
                  limit);
          long least = batches.size() < limit ? 1 : batches.get(limit - 1).getValue();
          return batches.stream()
              .flatMap(batch -> unpack(db, batch.getKey(), new Block()).stream())
              .flatMap(
                  block -> {
                    Numbers column = block.get(Fields.SAT_DECISIONS);
                    return IntStream.range(0, block.size())
                        .filter(at -> column.get(at) >= least)
                        .mapToObj(at -> new Row(block, at));
                  })
              .sorted(Comparator.comparingLong(decisions).reversed().thenComparingLong(Row::index))
              .limit(limit)
              .toList();
        });
  }

  /**
   * The results a second in the stretch of time that ends so many seconds after the run's start.
   */
  public record Slice(double seconds, double rate) {}

  /**
   * From the run's start to its latest result, in up to {@value #SLICES} stretches of whole
   * seconds.
   */
  public List<Slice> throughput() {
    return store.read(
        db -> {
          long started = db.number("SELECT started FROM runs WHERE id = ?", run);
          String sinceStart = "SELECT max(stored_at) - ? FROM batches WHERE run = ?";
          long span = Math.max(0, db.number(sinceStart, started, run));
          long seconds = span / 1000 / SLICES + 1;
          long[] sizes = new long[(int) (span / 1000 / seconds) + 2];
          db.query(
              "SELECT max(stored_at - ?, 0) / ? AS slice, sum(size) FROM batches WHERE run = ? GROUP BY slice",
              row -> sizes[Math.min(row.getInt(1) + 1, sizes.length - 1)] += row.getLong(2),
              started,
              1000 * seconds,
              run);
          return IntStream.range(0, sizes.length)
              .mapToObj(i -> new Slice((double) i * seconds, (double) sizes[i] / seconds))
              .toList();
        });
  }

  /** A batch fills the block. A part has a block for each row of its sample. */
  private List<Block> unpack(Database db, Place place, Block block) {
    String sql = "SELECT message FROM outcomes WHERE id = ?";
    byte[] message =
        db.first(sql, row -> row.getBytes(1), place.outcome()).orElseThrow(this::deleted);
    return areSample
        ? ((SplitReport.Written) SplitReport.decode(message)).sample().rows()
        : List.of(Outcome.decode(message).unpack(place.firstIndex(), block));
  }

  private UnavailableException deleted() {
    return new UnavailableException("run " + run + " was deleted meanwhile");
  }

  private static Place place(ResultSet row) throws SQLException {
    return new Place(row.getLong("number"), row.getLong("first_index"), row.getLong("outcome"));
  }
}
