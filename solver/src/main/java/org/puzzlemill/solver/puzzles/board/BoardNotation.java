package org.puzzlemill.solver.puzzles.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * The forms that follow from a genre's layers: a link, a pzprv3 file, rows of cells, and a one-line
 * form. A genre that has further ones extends this.
 */
public class BoardNotation implements Notation {
  private static final Pattern WORD =
      Pattern.compile(
          "(?<![\\w:])[a-z\\d]++:(?:"
              + LayerWord.BODY
              + "|\\d{1,9}_[\\d_]++/[\\w/@?-]++)(?![^\\s\"',;|<>)\\]])");

  protected final BoardGenre<?, ?> genre;
  private final String start;

  public BoardNotation(BoardGenre<?, ?> genre) {
    this.genre = genre;
    start = genre.kind().label() + ":";
  }

  /** The rows of a record as one word: / stands between rows, and _ between cells. */
  public static String wordOfRows(Board board, Stream<List<String>> rows) {
    return rows.map(row -> String.join("_", row))
        .collect(joining("/", board.kind().label() + ":", ""));
  }

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.BOARDS;
  }

  @Override
  public boolean hasHashCells() {
    return true;
  }

  @Override
  public Set<String> details() {
    return has(Layer.Rows.ROOMS) ? BoardRecord.SIZES_AND_REGIONS : BoardRecord.SIZES;
  }

  private boolean has(Layer.Rows rows) {
    return genre.layers().stream().anyMatch(layer -> layer.rows() == rows);
  }

  @Override
  public Look look(String text, Options options) {
    return text.contains("\n") ? Look.PUZZLE : Look.OTHER;
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return text.contains(start)
        ? Word.find(WORD, text, found -> found.group().startsWith(start))
        : Optional.empty();
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    link.allowFlags(genre.declaration.linkFlag);
    return parse(readLayers(link), source);
  }

  protected final Board readLayers(PuzzLink link) {
    return link.read(
        reader -> {
          Board board = genre.blank(reader.lattice());
          for (Layer<?> layer : genre.layers()) {
            board = layer.readLink(board, reader);
          }
          return board;
        });
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    Board board = genre.blank(file.lattice());
    for (Layer<?> layer : genre.layers()) {
      board = layer.readFile(board, file);
    }
    return parse(board, source);
  }

  @Override
  public Parse read(Source source) {
    String text = source.text();
    if (!text.startsWith(start)) {
      return parse(readRows(source), source);
    }
    String body = text.substring(start.length());
    return parse(
        body.matches("(?s)\\d++_.*")
            ? readRows(source.withText(body.replace('/', '\n').replace('_', ' ')))
            : LayerWord.parse(genre, text),
        source);
  }

  /** The board of a text that is no word of ours. It need not be checked. */
  protected Board readRows(Source source) {
    BoardRecord record = new BoardRecord(source);
    boolean hasClues = has(Layer.Rows.CLUES);
    TextGrid grids =
        !has(Layer.Rows.ROOMS)
            ? record.grid()
            : hasClues ? record.cluesAndRegions() : record.regions();
    Board board = genre.blank(grids.lattice());
    for (Layer<?> layer : genre.layers()) {
      int grid = hasClues && layer.rows() == Layer.Rows.ROOMS ? 1 : 0;
      board = layer.readRows(board, grids.layer(grid).cells(), record);
    }
    return board;
  }

  /** Checks a board, and adds how its solutions are read. */
  protected Parse parse(Board read, Source source) {
    Board board = read.checked();
    BoardRecord record = new BoardRecord(source);
    genre.layers().forEach(layer -> layer.compare(board, record));
    if (genre.declaration.depth > 0) {
      record.requireDepth(genre.declaration.depth);
    }
    Pen<?, ?> pen = board.pen();
    List<Layer<?>> clues =
        genre.layers().stream().filter(layer -> layer.rows() == Layer.Rows.CLUES).toList();
    IntUnaryOperator hasClue =
        cell -> clues.stream().anyMatch(layer -> board.has(layer, cell)) ? 1 : 0;
    AnswerForm form = new AnswerForm(board.lattice(), pen.marks(), hasClue);
    return new Parse(
        board,
        form,
        text ->
            text.isEmpty() || Text.isDigits(text)
                ? pen.parse(text)
                : pen.read(BoardRecord.solutionGrid(text, board.lattice())));
  }
}
