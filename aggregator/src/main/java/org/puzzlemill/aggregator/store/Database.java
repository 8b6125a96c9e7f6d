package org.puzzlemill.aggregator.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;
import org.sqlite.SQLiteConfig;

/** One connection to the store, for one thread, with failures put into the user's words. */
final class Database implements AutoCloseable {
  private static final int BUSY_MILLIS = 30_000;

  /** What a grown write-ahead log is cut back to. */
  private static final int LOG_BYTES = 16 << 20;

  private final Path file;
  private final Connection connection;

  /** Reads the current row of a query. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  Database(Path file) {
    this.file = file;
    NativeLibraries.prepareFolder();
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    // Kafka's copy is deleted on the strength of a commit, so a commit must survive a power cut.
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setGetGeneratedKeys(false);
    config.setJournalSizeLimit(LOG_BYTES);
    try {
      connection = config.createConnection("jdbc:sqlite:" + file.toAbsolutePath().toUri());
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
    List<T> found = new ArrayList<>();
    scan(sql, row -> found.add(reader.read(row)), values);
    return found;
  }

  /** Goes through a query's rows for as long as the reader returns true. */
  void scan(String sql, RowReader<Boolean> reader, Object... values) {
    try (PreparedStatement statement = prepare(sql, values);
        ResultSet rows = statement.executeQuery()) {
      boolean goesOn = true;
      while (goesOn && rows.next()) {
        goesOn = reader.read(rows);
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  <T> Optional<T> first(String sql, RowReader<T> reader, Object... values) {
    return query(sql, reader, values).stream().findFirst();
  }

  /** Whether a query finds any row. */
  boolean exists(String sql, Object... values) {
    return !query(sql, row -> true, values).isEmpty();
  }

  /** The first column of a query's first row; 0 if there is no row or the value is NULL. */
  long number(String sql, Object... values) {
    return first(sql, row -> row.getLong(1), values).orElse(0L);
  }

  /** Returns the number of rows changed. */
  int update(String sql, Object... values) {
    try (PreparedStatement statement = prepare(sql, values)) {
      return statement.execute() ? 0 : statement.getUpdateCount();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Runs statements without parameters. */
  void script(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** All of the work is stored, or none of it. */
  <T> T transaction(Supplier<T> work) {
    script("BEGIN IMMEDIATE");
    try {
      T outcome = work.get();
      script("COMMIT");
      return outcome;
    } catch (RuntimeException | Error e) {
      try {
        script("ROLLBACK");
      } catch (UnavailableException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  private PreparedStatement prepare(String sql, Object... values) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private UnavailableException failure(SQLException cause) {
    return new UnavailableException("the store " + file + " cannot be used", cause);
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }
}
