package org.puzzlemill.aggregator.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.StoredTally;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.corpus.Tally;

/**
 * A data folder's runs. Any thread or process may read, cancel and delete; results are written by
 * the folder's one aggregator, through {@link StoreWriter}.
 */
public final class Store {
  public static final Option<Path> DATA_DIR =
      Option.path("data-dir", "FOLDER", ".puzzlemill", "Where runs are stored.");

  /** Version n is what the scripts {@code 1.sql} to {@code n.sql} make. */
  static final int VERSION = 2;

  static final String RUNNING =
      "notice IS NOT NULL AND NOT (done OR cancelled) AND failure IS NULL";

  private static final String FILE = "store.db";
  private static final String VISIBLE =
      "SELECT * FROM runs WHERE notice IS NOT NULL AND NOT deleted ";

  private final Path file;

  private Store(Path folder) {
    file = folder.resolve(FILE);
  }

  /** Opens the folder's store, and makes or migrates it if need be. For its one aggregator. */
  public static Store create(Path folder) throws IOException {
    Store store = new Store(Files.createDirectories(folder));
    for (int next = store.version() + 1; next <= VERSION; next++) {
      store.migrateTo(next);
    }
    // A backup comes without a write-ahead log.
    store.read(db -> db.update("PRAGMA journal_mode = WAL"));
    return store;
  }

  /** Takes an older store as it is, since an older aggregator may still be writing to it. */
  public static Store open(Path folder) {
    Store store = new Store(folder);
    if (!Files.exists(store.file) || store.version() == 0) {
      throw new BadInputException(
          "no runs are stored in " + folder + "; name another folder with --data-dir");
    }
    return store;
  }

  private int version() {
    int version = read(db -> db.first("PRAGMA user_version", row -> row.getInt(1)).orElseThrow());
    if (version > VERSION) {
      throw new UnavailableException(
          "the store "
              + file
              + " has format version "
              + version
              + ", and this Puzzlemill reads up to version "
              + VERSION);
    }
    return version;
  }

  /** Random, and the same for the store's whole life. */
  public String id() {
    return read(db -> db.first("SELECT id FROM store", row -> row.getString(1)).orElseThrow());
  }

  /** The newest first. */
  public List<Run> runs() {
    return read(db -> db.query(VISIBLE + "ORDER BY started DESC", Store::run));
  }

  /** By its id, or {@link Run#LATEST}. */
  public Optional<Run> run(String id) {
    if (id.equals(Run.LATEST)) {
      return read(db -> db.first(VISIBLE + "ORDER BY started DESC LIMIT 1", Store::run));
    }
    return read(db -> db.first(VISIBLE + "AND id = ?", Store::run, id));
  }

  /** The runs that are running, and their records without a result. */
  public record Backlog(long runs, long puzzles) {}

  public Backlog backlog() {
    return read(
        db ->
            db.first(
                    "SELECT count(*), total(max(total - stored, 0)) FROM runs WHERE " + RUNNING,
                    row -> new Backlog(row.getLong(1), row.getLong(2)))
                .orElseThrow());
  }

  /** A running run: the latest word of its ingest, and when that came. */
  public record Waiting(RunEvent.Notice notice, Instant heard) {}

  public List<Waiting> waiting() {
    return read(
        db ->
            db.query(
                "SELECT notice, heard FROM runs WHERE " + RUNNING,
                row ->
                    new Waiting(
                        (RunEvent.Notice) RunEvent.decode(row.getBytes(1)),
                        Instant.ofEpochMilli(row.getLong(2)))));
  }

  /** Whether a run was cancelled or deleted. */
  public boolean isCancelled(String id) {
    return read(db -> StoreWriter.isCancelled(db, id));
  }

  /** Stops a run that is not done. The aggregator tells the workers. */
  public void cancel(String id) {
    read(db -> StoreWriter.cancel(db, id));
  }

  /** Cancels a run and drops its results. A tombstone keeps late results from bringing it back. */
  public void delete(String id) {
    read(
        db ->
            db.update(
                "UPDATE runs SET cancelled = cancelled OR NOT done, deleted = 1, notice = NULL, tally = NULL WHERE id = ?",
                id));
    purge();
  }

  /** Frees the room of deleted runs, also where an earlier deletion was cut short. */
  public void purge() {
    try (Database db = new Database(file)) {
      new Purge(db).run();
    }
  }

  /** Copies the store, as it is at one moment, into a file that is missing or empty. */
  public void backUp(Path copy) {
    read(db -> db.update("VACUUM INTO ?", copy.toAbsolutePath().toString()));
  }

  /** Whether this file is the store itself, or its log. */
  public boolean owns(Path other) throws IOException {

    for (String ending : List.of("", "-wal", "-shm")) {
      Path own = file.resolveSibling(FILE + ending);
      if (Files.exists(own) && Files.exists(other) && Files.isSameFile(own, other)) {
        return true;
      }
    }
    return false;
  }

  /** The next offset to read, by topic id and partition. All below it is safely stored. */
  public Map<Position.Partition, Long> positions() {
    List<Position> all =
        read(
            db ->
                db.query(
                    "SELECT * FROM positions",
                    row ->
                        new Position(
                            new Position.Partition(
                                row.getString("topic_id"), row.getInt("partition")),
                            row.getLong("next"))));
    return all.stream().collect(Collectors.toMap(Position::partition, Position::next));
  }

  public StoredRows rows(String run) {
    return new StoredRows(this, run);
  }

  public Findings findings(Run run) {
    return new Findings(run.options(), run.tally(), rows(run.id()));
  }

  public StoreWriter writer() {
    return new StoreWriter(new Database(file));
  }

  <T> T read(Function<Database, T> work) {
    try (Database db = new Database(file)) {
      return work.apply(db);
    }
  }

  /** Each script is one transaction, which ends by setting the version. */
  private void migrateTo(int version) {
    try (InputStream schema = Store.class.getResourceAsStream(version + ".sql");
        Database db = new Database(file)) {
      db.script(new String(schema.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Run run(ResultSet row) throws SQLException {
    var notice = (RunEvent.Notice) RunEvent.decode(row.getBytes("notice"));
    Tally tally = StoredTally.decode(row.getBytes("tally"));
    String failure = row.getString("failure");
    boolean closed = row.getBoolean("closed");
    Run.State state =
        row.getBoolean("cancelled")
            ? Run.State.CANCELLED
            : row.getBoolean("done")
                ? Run.State.DONE
                : failure == null ? Run.State.RUNNING : Run.State.FAILED;
    return new Run(
        notice.run(),
        notice.name(),
        state,
        notice.options(),
        notice.total(),
        closed,
        tally,
        Instant.ofEpochMilli(row.getLong("started")),
        Instant.ofEpochMilli(row.getLong("changed")),
        notice.fingerprint(),
        state == Run.State.FAILED ? requireNonNull(failure) : "");
  }
}
