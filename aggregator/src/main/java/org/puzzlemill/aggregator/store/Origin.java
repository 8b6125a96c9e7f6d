package org.puzzlemill.aggregator.store;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.protocol.message.RunEvent.RunStatus;
import org.puzzlemill.solver.batch.batching.Batcher;

/** Where a run's records come from, which decides what happens when the run stops early. */
public sealed interface Origin {
  /** The form that a run's status carries as its fingerprint. */
  String text();

  static Origin parse(String text) {
    Matcher parts = Fingerprint.FORM.matcher(text);
    if (parts.matches()) {
      return new Fingerprint(
          Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3));
    }
    if (text.equals(RunStatus.SUBMITTED_SPLITS) || text.equals(RunStatus.COMMANDS_SPLITS)) {
      return new Splits(text.equals(RunStatus.COMMANDS_SPLITS));
    }
    return text.isEmpty() ? new Upload() : new Unrepeatable();
  }

  /** Whether this version can read the input again, and cuts it into the same batches. */
  default boolean isResumable() {
    return this instanceof Splits
        || (this instanceof Fingerprint files && files.equals(Fingerprint.of(files.digest())));
  }

  /** Whether the run goes on only while a command works on it. */
  default boolean needsCommand() {
    return !(this instanceof Upload);
  }

  /** Files that the workers read for themselves. The run's rows are in its parts. */
  record Splits(@Override boolean needsCommand) implements Origin {
    @Override
    public String text() {
      return needsCommand ? RunStatus.COMMANDS_SPLITS : RunStatus.SUBMITTED_SPLITS;
    }
  }

  /** Kafka has the only copy of the records, and the services finish the run by themselves. */
  record Upload() implements Origin {
    @Override
    public String text() {
      return "";
    }
  }

  /** A command's input that cannot be recognised again, such as a pipe. */
  record Unrepeatable() implements Origin {
    @Override
    public String text() {
      return "unrepeatable";
    }
  }

  /**
   * A command's files.
   *
   * @param readers the {@link CorpusReader#VERSION} that read them
   * @param batcher the {@link Batcher#VERSION} that cut them into batches
   * @param digest of their names and bytes
   */
  record Fingerprint(int readers, int batcher, String digest) implements Origin {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\.(\\d{1,9}):(\\w+)");

    /** For files that this version reads. */
    public static Fingerprint of(String digest) {
      return new Fingerprint(CorpusReader.VERSION, Batcher.VERSION, digest);
    }

    @Override
    public String text() {
      return readers + "." + batcher + ":" + digest;
    }
  }
}
