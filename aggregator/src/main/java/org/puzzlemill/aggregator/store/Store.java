package org.puzzlemill.aggregator.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.batch.scratch.OwnerOnly;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.results.WrittenPart;

/**
 * A data folder's runs. Any thread or process may read, cancel and delete; results are written by
 * the folder's one aggregator, through {@link StoreWriter}.
 */
public final class Store {
  public static final Option<Path> DATA_DIR =
      Option.path(
          "data-dir", "FOLDER", ".puzzlemill", "Where the runs and the broker's files are kept.");

  /** Version n is what the scripts {@code 1.sql} to {@code n.sql} make. */
  static final int VERSION = 4;

  /** The runs that expect more results. Of these, a command's run is running only if claimed. */
  static final String UNFINISHED =
      "notice IS NOT NULL AND NOT (done OR cancelled) AND failure IS NULL";

  private static final String FILE = "store.db";
  private static final String VISIBLE =
      "SELECT * FROM runs WHERE notice IS NOT NULL AND NOT deleted ";

  private final Path file;
  private final Path claimFile;

  private Store(Path folder) {
    file = folder.resolve(FILE);
    claimFile = folder.resolve("run.lock").toAbsolutePath().normalize();
  }

  /** Opens the folder's store, and makes or migrates it if need be. For its one aggregator. */
  public static Store create(Path folder) throws IOException {
    Store store = new Store(OwnerOnly.createFolders(folder));
    if (!Files.exists(store.file)) {
      // SQLite would make the file readable by all. Its journal files get this file's permissions.
      Files.createFile(store.file, OwnerOnly.fileAttributes(store.file));
    }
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
    if (Files.isDirectory(folder)
        && !Files.notExists(store.file)
        && !Files.isReadable(store.file)) {
      throw new BadInputException(
          "the store in " + folder + " cannot be read: only its owner has permission");
    }
    if (!Files.exists(store.file) || store.version() == 0) {
      throw new BadInputException(
          "no runs are stored in " + folder + "; name another folder with --data-dir");
    }
    return store;
  }

  private int version() {
    int version = read(db -> db.number("PRAGMA user_version")).intValue();
    if (version > VERSION) {
      throw new UnavailableException(
          "the store %s has format version %s, and this Puzzlemill reads up to version %s"
              .formatted(file, version, VERSION));
    }
    return version;
  }

  /** Random, and the same for the store's whole life. */
  public String id() {
    return read(db -> db.first("SELECT id FROM store", row -> row.getString(1)).orElseThrow());
  }

  /** The newest first. */
  public List<Run> runs() {
    return runs(List.of(), "", Long.MAX_VALUE);
  }

  /**
   * So many runs, the newest first.
   *
   * @param names if there are any, the runs have one of them
   * @param after the id of the run before the first, which may have been deleted since; or empty
   */
  public List<Run> runs(List<String> names, String after, long limit) {
    String older = "AND (started, id) < (SELECT started, id FROM runs WHERE id = ?) ";
    String sql =
        VISIBLE + (after.isEmpty() ? "AND ? = '' " : older) + "ORDER BY started DESC, id DESC";
    RunRows rows = runRows();
    return read(
        db -> {
          if (!after.isEmpty() && !db.exists("SELECT 1 FROM runs WHERE id = ?", after)) {
            throw HttpError.noSuchRun(after);
          }
          List<Run> found = new ArrayList<>();
          db.scan(
              sql,
              row -> {
                if (names.isEmpty() || names.contains(RunRows.status(row).name())) {
                  found.add(rows.run(db, row));
                }
                return found.size() < limit;
              },
              after);
          return found;
        });
  }

  /** By its id, or {@link Run#LATEST}. */
  public Optional<Run> run(String id) {
    if (id.equals(Run.LATEST)) {
      return runs(List.of(), "", 1).stream().findFirst();
    }
    RunRows rows = runRows();
    return read(db -> db.first(VISIBLE + "AND id = ?", row -> rows.run(db, row), id));
  }

  /** Called before the query, so that a run which ends in between does not seem interrupted. */
  RunRows runRows() {
    return new RunRows(RunClaim.claimedRun(claimFile));
  }

  /**
   * Shows a command's run as running until the claim is closed or the process ends. For the process
   * of the folder's aggregator.
   */
  public RunClaim claim(String run) throws IOException {
    return RunClaim.take(claimFile, run);
  }

  /** The runs that are running, and their records without a result. */
  public record Backlog(long runs, long puzzles) {}

  public Backlog backlog() {
    List<Long> missing = running(row -> Math.max(row.getLong("total") - row.getLong("stored"), 0));
    return new Backlog(missing.size(), missing.stream().mapToLong(Long::longValue).sum());
  }

  /**
   * A running run: the latest status from its ingest, and when that status or a split's report last
   * arrived.
   */
  public record Waiting(RunEvent.RunStatus status, Instant heard) {
    public boolean isClosed() {
      return status.phase() == RunEvent.Phase.CLOSED;
    }

    public Origin origin() {
      return Origin.parse(status.fingerprint());
    }
  }

  public List<Waiting> waiting() {
    return running(
        row -> new Waiting(RunRows.status(row), Instant.ofEpochMilli(row.getLong("heard"))));
  }

  private <T> List<T> running(Database.RowReader<T> reader) {
    RunRows rows = runRows();
    String sql = "SELECT notice, heard, total, stored FROM runs WHERE " + UNFINISHED;
    return read(db -> db.query(sql, row -> Map.entry(RunRows.status(row), reader.read(row))))
        .stream()
        .filter(run -> rows.isAttended(run.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Whether a run has had an {@link Ending}, or was deleted. */
  public boolean isEnded(String id) {
    return read(db -> StoreWriter.isEnded(db, id));
  }

  /** Stops a run that is not done. The aggregator tells the workers. */
  public void cancel(String id) {
    read(db -> StoreWriter.end(db, id, Ending.REQUESTED, ""));
  }

  /** The same, for a reason that the run shows. The run's status need not have arrived yet. */
  public void end(String id, Ending ending, String message) {
    try (StoreWriter writer = writer()) {
      writer.end(id, ending, message);
    }
  }

  /** Cancels a run and drops its results. A tombstone keeps late results from bringing it back. */
  public void delete(String id) {
    String sql =
        "UPDATE runs SET cancelled = max(cancelled, 1), deleted = 1, notice = NULL, tally = NULL WHERE id = ?";
    read(db -> db.update(sql, id));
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
    return read(db -> db.query("SELECT * FROM positions", Store::position)).stream()
        .collect(Collectors.toMap(Position::partition, Position::next));
  }

  private static Position position(ResultSet row) throws SQLException {
    var partition = new Position.Partition(row.getString("topic_id"), row.getInt("partition"));
    return new Position(partition, row.getLong("next"));
  }

  /** The next offset to read in each partition of some topics. It is 0 in a new topic. */
  public Map<TopicPartition, Long> positions(Topics topics, Topic... which) {
    Map<Position.Partition, Long> stored = positions();
    return topics.partitions(which).stream()
        .collect(
            Collectors.toMap(
                partition -> partition,
                partition -> stored.getOrDefault(Position.Partition.of(topics, partition), 0L)));
  }

  /** Those of a run that is not one by splits. */
  public StoredRows rows(String run) {
    return new StoredRows(this, run, false);
  }

  /** All of a run's rows, or else its sample. */
  public StoredRows rows(Run run) {
    return new StoredRows(this, run.id(), run.splits().isPresent());
  }

  public Findings findings(Run run) {
    return new Findings(run.options(), run.tally(), rows(run));
  }

  /**
   * Some parts of a run by splits, from the one with a record on. Each has its report if it has
   * been written.
   */
  public Map<PartRange, Optional<WrittenPart>> parts(String run, long from, int limit) {
    return read(db -> SplitBook.parts(db, run, from, limit));
  }

  /** For the aggregator. */
  public SplitBook splitBook() {
    return new SplitBook(this, new Database(file));
  }

  public StoreWriter writer() {
    return writer(InstantSource.system());
  }

  /** The clock dates what is written. */
  public StoreWriter writer(InstantSource clock) {
    return new StoreWriter(new Database(file), clock);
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
}
