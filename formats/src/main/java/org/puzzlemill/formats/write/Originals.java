package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.formats.write.parquet.ParquetOriginals;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;

/** A file of the input's own records, as they came. */
final class Originals implements Document {
  private static final String OPTION = "the format 'original' ";
  private static final Pattern TEXT_ENDING =
      Pattern.compile("(?i)\\.(csv|tsv|jsonl|ndjson|sdm|sdk|md|cnf)(\\.\\w+)?$");

  /** A head of nothing else is no line. */
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final Reading.Form form;
  private final byte[] head;

  /** Refuses records that do not make one file. */
  Originals(Findings findings, Choice choice) {
    form = onlyForm(findings);
    head = findHead(findings.rows());
    if (form.records() < findings.tally().total()) {
      choice.scan(findings.rows(), this::check);
    }
  }

  private static Reading.Form onlyForm(Findings findings) {
    if (!findings.options().get(ReadOptions.KEEP_ORIGINALS)) {
      throw new BadInputException(OPTION + "needs a run with --keep-originals");
    }
    List<Reading.Form> forms = Reading.of(findings.tally()).forms();
    if (forms.isEmpty()) {
      throw new BadInputException(
          OPTION
              + (findings.tally().total() == 0
                  ? "needs results, and the run has none"
                  : "cannot write records of this input's layout; --keep-columns carries their fields into csv, jsonl or parquet"));
    }
    if (forms.size() > 1) {
      throw new BadInputException(
          OPTION + "writes one file, but " + difference(forms.get(0), forms.get(1)));
    }
    return forms.get(0);
  }

  private static String difference(Reading.Form one, Reading.Form other) {
    String what =
        one.frame() != other.frame()
            ? "layouts"
            : one.frame() == Original.Frame.PARQUET ? "schemas" : "headers";
    return "%s and %s have different %s; take them one at a time, or use --keep-columns with csv, jsonl or parquet"
        .formatted(one.source(), other.source(), what);
  }

  private byte[] findHead(RowSource rows) {
    List<byte[]> found = new ArrayList<>();
    rows.forEachRow(
        RowFilter.ALL,
        form.firstIndex(),
        1,
        row -> {
          if (row.index() == form.firstIndex()) {
            found.add(row.block().get(Fields.ORIGINAL_HEAD).bytes(row.at()));
          }
        });
    if (found.isEmpty()) {
      throw new BadInputException(
          OPTION + "needs the result of record " + form.firstIndex() + ", which is not stored");
    }
    return found.get(0);
  }

  private void check(Block block, BitSet rows) {
    Numbers forms = block.get(Fields.ORIGINAL_FORM);
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      if (forms.get(row) != form.firstIndex()) {
        throw new BadInputException(
            "%scannot write %s, which is no record like those of %s; leave it out with --only"
                .formatted(OPTION, Prose.place(new Row(block, row)), form.source()));
      }
    }
  }

  @Override
  public String mediaType() {
    return switch (ending().toLowerCase(Locale.ROOT)) {
      case "parquet" -> OutputFormat.PARQUET.mediaType();
      case "csv" -> OutputFormat.CSV.mediaType();
      case "jsonl", "ndjson" -> OutputFormat.JSONL.mediaType();
      case "json" -> OutputFormat.JSON_MEDIA_TYPE;
      default -> OutputFormat.ORIGINAL.mediaType();
    };
  }

  @Override
  public String ending() {
    Matcher own = TEXT_ENDING.matcher(form.source());
    return switch (form.frame()) {
      case LINES -> own.find() ? own.group(1) : OutputFormat.ORIGINAL.ending();
      case JSON_LIST -> "json";
      case PARQUET -> OutputFormat.PARQUET.ending();
    };
  }

  @Override
  public Body open(OutputStream out) throws IOException {
    return switch (form.frame()) {
      case LINES -> {
        Lines lines = new Lines(out);
        lines.add(head);
        yield body(lines::add, () -> {});
      }
      case JSON_LIST -> {
        JsonList list = new JsonList(out);
        yield body(list::add, list::end);
      }
      case PARQUET -> {
        ParquetOriginals parquet = new ParquetOriginals(out, head);
        yield body(parquet::add, parquet);
      }
    };
  }

  /** Checks again, as a run that is still going may have stored other rows meanwhile. */
  private Body body(IOConsumer<byte[]> records, Closeable end) {
    return new Body(
        (block, rows) -> {
          check(block, rows);
          Texts originals = block.get(Fields.ORIGINAL);
          for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            records.accept(originals.bytes(row));
          }
        },
        end);
  }

  /** A file's last line may lack its end. If another follows, it gets that of the line before. */
  private static final class Lines {
    private final OutputStream out;
    private String lineEnd = "\n";
    private boolean isMidLine;

    Lines(OutputStream out) {
      this.out = out;
    }

    void add(byte[] text) throws IOException {
      if (text.length == 0) {
        return;
      }
      if (isMidLine) {
        out.write(lineEnd.getBytes(UTF_8));
      }
      out.write(text);
      byte last = text[text.length - 1];
      isMidLine = last != '\n' && last != '\r' && !Arrays.equals(text, BYTE_ORDER_MARK);
      if (last == '\n') {
        lineEnd = text.length > 1 && text[text.length - 2] == '\r' ? "\r\n" : "\n";
      }
    }
  }

  private static final class JsonList {
    private final OutputStream out;
    private boolean isEmpty = true;

    JsonList(OutputStream out) {
      this.out = out;
    }

    void add(byte[] element) throws IOException {
      out.write(isEmpty ? '[' : ',');
      out.write('\n');
      out.write(element);
      isEmpty = false;
    }

    void end() throws IOException {
      out.write((isEmpty ? "[]\n" : "\n]\n").getBytes(UTF_8));
    }
  }
}
