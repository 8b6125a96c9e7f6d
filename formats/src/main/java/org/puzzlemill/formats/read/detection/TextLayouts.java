package org.puzzlemill.formats.read.detection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.Tape;
import org.puzzlemill.formats.read.layout.json.JsonLayout;
import org.puzzlemill.formats.read.layout.json.JsonLines;
import org.puzzlemill.formats.read.layout.table.TableLayout;
import org.puzzlemill.formats.read.layout.text.BoardLayout;
import org.puzzlemill.formats.read.layout.text.GridLayout;
import org.puzzlemill.formats.read.layout.text.HeadedLayout;
import org.puzzlemill.formats.read.layout.text.LineLayout;
import org.puzzlemill.formats.read.layout.text.Passages;
import org.puzzlemill.formats.read.layout.text.SheetLayout;
import org.puzzlemill.formats.read.layout.xml.XmlLayout;
import org.puzzlemill.formats.read.notation.Format;
import org.puzzlemill.formats.read.notation.Formats;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.formats.read.notation.Notations.Candidate;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.roles.FileRoles;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Ruling;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Tells a text's layout from its start, once, and hands it to that layout. */
public final class TextLayouts {
  /** The layout is told from so many bytes, where so many can be had. */
  public static final int HEAD_BYTES = 1 << 16;

  private static final int SAMPLE_LINES = 60;

  /** A size, or a row of digits and blanks. */
  private static final Pattern SMALL_BOARD = Pattern.compile("[\\d ]*+[._-][\\d._ -]*+|\\d+ \\d+");

  private final InputStream text;
  private final Lines lines;
  private final FileRoles items;
  private final Choices choices;
  private final Probe probe;
  private final String head;
  private final boolean isWhole;

  /** Whether the sample is all that there is for now, and ends with a line break. */
  private final boolean endsWithLine;

  /** The first whole lines that can hold a record. */
  private final List<String> sample;

  /** Has the loop over the lines, in a layout whose records are lines. */
  private final IOBiConsumer<LineReader, Lines> loop;

  /** {@code tape} is for the originals, if they are wanted. */
  public TextLayouts(
      InputStream utf8,
      int headBytes,
      @Nullable Tape tape,
      FileRoles items,
      Choices choices,
      IOBiConsumer<LineReader, Lines> loop)
      throws IOException {
    this.loop = loop;
    byte[] start = utf8.readNBytes(headBytes);
    this.items = items;
    this.choices = choices;
    text = new SequenceInputStream(new ByteArrayInputStream(start), utf8);
    lines = new Lines(text, tape);
    lines.onComment((words, line) -> items.remark(line, words));
    probe = items.probe();
    head = new String(start, UTF_8);
    isWhole = start.length < headBytes;
    endsWithLine = isWhole ? head.stripTrailing().length() < head.length() : headBytes < HEAD_BYTES;
    int end = isWhole ? -1 : Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
    sample =
        (end < 0 ? head : head.substring(0, end))
            .lines()
            .filter(line -> !Text.isFiller(line) || isHeader(line))
            .limit(SAMPLE_LINES)
            .toList();
  }

  /** A table's first column may be called #. */
  private boolean isHeader(String line) {
    return line.matches("#[,;\t].*")
        && Stream.of(line.split("[,;\t]", -1)).anyMatch(probe::isPuzzleName);
  }

  /** Returns why the file has no records, should it have none; or else nothing. */
  public String read() throws IOException {
    if (isBinary()) {
      return "this is a binary file, or UTF-16 without a byte-order mark";
    }
    Optional<Format> chosen = choices.options().find(Formats.OPTION);
    if (JsonLines.recognises(sample, endsWithLine)) {
      loop.accept(new JsonLines(items), lines);
    } else if (JsonLayout.recognises(sample)) {
      JsonLayout.read(new InputStreamReader(text, UTF_8), items);
    } else if (XmlLayout.recognises(sample)
        && sample.stream().noneMatch(this::isPuzzleOutsideTags)) {
      XmlLayout.read(new InputStreamReader(text, UTF_8), items);
    } else {
      Optional<Format> declared =
          chosen
              .filter(Format::hasFiles)
              .or(() -> Formats.fitting(format -> format.fitsFile(items.file(), sample), chosen));
      if (declared.isEmpty()) {
        readPlainText();
        return hint();
      }
      Passages.read(declared.get(), lines, items);
    }
    return "";
  }

  private boolean isPuzzleOutsideTags(String line) {
    return line.indexOf('<') < 0 && line.indexOf('=') < 0 && LineLayout.isPuzzle(line, probe);
  }

  /** Why a plain text may have no records. */
  private String hint() {
    if (sample.isEmpty()) {
      return "";
    } else if (choices.kind() == null && sample.stream().anyMatch(SMALL_BOARD.asMatchPredicate())) {
      return "a bare grid needs --kind";
    }
    return "the text starts "
        + Text.quote(Text.trim(sample.get(0)))
        + ", where a grid, a link, a game id or a table was expected"
        + (choices.kind() == null ? "; --kind names the genre, and --format a known format" : "");
  }

  /** A quoted field of a table may hold any character. */
  private boolean isBinary() {
    String bare = head.indexOf(0) < 0 ? head : head.replaceAll("\"[^\"]*+\"?", "");
    return bare.indexOf(0) != bare.lastIndexOf(0);
  }

  private void readPlainText() throws IOException {
    Optional<Candidate> shown = choices.kind() == null ? shownGenre() : Optional.empty();
    Framing framing =
        shown
            .map(Candidate::framing)
            .orElseGet(() -> items.notations().framing(String.join("\n", sample)));
    boolean isOneText =
        framing instanceof Framing.Headed || (framing == Framing.Plain.WHOLE && shown.isEmpty());
    boolean isChosen = !choices.requiredColumns().isEmpty();
    Optional<Ruling> ruling =
        isChosen || isOneText || framing.isOfBoards()
            ? Optional.empty()
            : Ruling.of(sample, line -> GridLayout.isWholePuzzle(line, probe));
    Optional<TableLayout> table =
        ruling.isPresent() || (isOneText && !isChosen)
            ? Optional.empty()
            : TableLayout.candidates(sample, probe, isChosen && choices.column() != null).stream()
                .filter(each -> items.findsPuzzlesIn(each.sample()))
                .findFirst();
    if (table.isPresent()) {
      loop.accept(table.get().begin(lines, items), lines);
    } else if (isChosen) {
      String columns = Text.quote(String.join("' and '", choices.requiredColumns()));
      throw new BadInputException("no table with the column " + columns + " was found");
    } else if (ruling.isPresent()) {
      items.begin("grids with a cell to each field");
      new SheetLayout(ruling.get(), lines, items).read();
    } else if (!isOneText
        && sample.stream().anyMatch(line -> probe.findWord(line).isPresent())
        && !GridLayout.recognises(sample, probe)) {
      loop.accept(new LineLayout(items), lines);
    } else {
      shown.filter(Candidate::isSure).map(Candidate::genre).ifPresent(items::recognise);
      readAs(framing);
    }
  }

  private void readAs(Framing framing) throws IOException {
    if (framing instanceof Framing.Headed headed) {
      items.begin("a header and its lines");
      new HeadedLayout(lines, items).read(headed);
    } else if (framing == Framing.Plain.WHOLE) {
      items.begin("one text");
      new HeadedLayout(lines, items).readWhole();
    } else if (framing.isOfBoards()) {
      items.begin("boards");
      boolean heedsSizes = framing == Framing.Plain.BOARDS;
      new BoardLayout(lines, items, heedsSizes, items.notations()).read();
    } else if (GridLayout.recognises(sample, probe)) {
      items.begin("grids");
      new GridLayout(sample, lines, items).read();
    } else {
      if (isWhole) {
        GridLayout.refuseIfBoth(sample, probe);
      }
      loop.accept(new LineLayout(items), lines);
    }
  }

  /**
   * The genre that the file's start shows, unless that is the usual one. If boards under size lines
   * only may be of some genre, they are still cut as boards, and each gets its own doubt.
   */
  private Optional<Candidate> shownGenre() {
    List<Candidate> all =
        Stream.concat(Stream.of(String.join("\n", sample)), BoardLayout.starts(sample).stream())
            .distinct()
            .flatMap(
                start ->
                    items.notations().candidates(start).stream()
                        .filter(each -> counts(each, start)))
            .toList();
    List<Candidate> sure = all.stream().filter(Candidate::isSure).toList();
    List<Candidate> headed =
        sure.stream().filter(candidate -> candidate.framing() instanceof Framing.Headed).toList();
    List<Candidate> best = !headed.isEmpty() ? headed : sure.isEmpty() ? all : sure;
    if (best.stream().map(Candidate::genre).distinct().count() > 1
        ? !sure.isEmpty()
        : sure.isEmpty() && !best.stream().allMatch(Candidate::isOfSizedBoards)) {
      throw Notations.doubt(best);
    }
    return best.stream().findFirst();
  }

  private boolean counts(Candidate candidate, String start) {
    if (candidate.framing() == Framing.Plain.WHOLE) {
      return !GridLayout.recognises(sample, probe)
          && sample.stream().noneMatch(line -> LineLayout.isPuzzle(line, probe));
    }
    return candidate.isSure()
        || !candidate.isOfSizedBoards()
        || BoardText.SIZE.matcher(start.lines().findFirst().orElse("")).matches();
  }
}
