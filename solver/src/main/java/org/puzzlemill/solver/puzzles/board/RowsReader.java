package org.puzzlemill.solver.puzzles.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/**
 * Reads a board from rows of cells. As in puzzlekit, a header with the size and any settings may be
 * followed by a line for each margin, then the clues, and then the rooms. Margins and settings may
 * also be {@link Statement}s, and margins a {@link Frame}.
 */
final class RowsReader {
  private static final Pattern HEADER =
      Pattern.compile("(\\d{1,5})(?:\\s*+[x×]\\s*+|\\s++)(\\d{1,5})((?:\\s++\\w{1,4})*+)");

  private final BoardGenre<?, ?> genre;
  private final Statements statements;
  private final List<String> settings = new ArrayList<>();
  private Optional<Lattice> size = Optional.empty();

  private RowsReader(BoardGenre<?, ?> genre) {
    this.genre = genre;
    statements = new Statements(genre);
  }

  /** The board is not yet checked. */
  static Board read(BoardGenre<?, ?> genre, Source source) {
    RowsReader reader = new RowsReader(genre);
    Board board =
        reader.statements.all.isEmpty() && !reader.has(Layer.Rows.CORNERS)
            ? reader.readGrids(source)
            : reader.readSections(source);
    for (Layer<?> layer : genre.layers()) {
      board = layer.readHeader(board, reader.settings);
      board =
          layer.readStated(
              board,
              layer.statements().stream().map(reader.statements::get).toList(),
              source.options());
    }
    if (!reader.settings.isEmpty()) {
      throw BadInputException.unsupported(
          "header " + reader.settings.get(0),
          "the "
              + Text.quote(reader.settings.get(0))
              + " in the header may change the rules, and is not supported");
    }
    return board;
  }

  private boolean has(Layer.Rows rows) {
    return genre.layers().stream().anyMatch(layer -> layer.rows() == rows);
  }

  private Board readSections(Source source) {
    statements.takeFrom(source);
    List<String> lines = Text.lines(statements.takeFrom(source.text()), 2 * Lattice.MAX_CELLS);
    List<Statement> lacking =
        statements.size().equals(new Lattice(0, 0)) ? statements.margins() : List.of();
    if (!lines.isEmpty()
        && !source.fields().containsKey(Source.LISTED)
        && takeHeader(lines, lacking)) {
      for (int at = 0; at < lacking.size(); at++) {
        statements.put(lacking.get(at), Statement.valuesIn(lines.get(1 + at)));
      }
      lines = lines.subList(1 + lacking.size(), lines.size());
    } else if (!lacking.isEmpty()) {
      lines = Frame.open(lines, statements);
    }
    if (lines.isEmpty()) {
      Lattice cells = size.orElseGet(statements::size);
      return genre.blank(Lattice.ofBoard(cells.width(), cells.height()));
    }
    int height = size.orElseGet(statements::size).height();
    if (has(Layer.Rows.ROOMS)
        && lines.size() == height
        && source.field(BoardRecord.REGIONS).isEmpty()) {
      String blanks = (Layer.BLANK + " ").repeat(size.orElseGet(statements::size).width()).strip();
      lines = Stream.concat(Collections.nCopies(height, blanks).stream(), lines.stream()).toList();
    }
    return readGrids(
        source.withText(size.map(this::gridSize).orElse("") + String.join("\n", lines)));
  }

  /** A header for the grid of cells or corners. */
  private String gridSize(Lattice cells) {
    Lattice grid = has(Layer.Rows.CORNERS) ? cells.corners() : cells;
    return grid.height() + " " + grid.width() + "\n";
  }

  /** A first line of numbers is the header only if the lines below it have its size. */
  private boolean takeHeader(List<String> lines, List<Statement> margins) {
    Matcher header = HEADER.matcher(lines.get(0));
    if (!header.matches()) {
      return false;
    }
    Lattice cells =
        new Lattice(Integer.parseInt(header.group(2)), Integer.parseInt(header.group(1)));
    int more = has(Layer.Rows.CORNERS) ? 1 : 0;
    int rows = lines.size() - 1 - margins.size();
    int width =
        lines.size() < 2
            ? cells.width()
            : Math.max(
                Statement.valuesIn(lines.get(1)).size(),
                lines.get(1).matches("\\S++") ? lines.get(1).length() : 0);
    boolean fits =
        width == cells.width() + more
            && (rows == 0
                || rows == cells.height() + more
                || (rows == 2 * cells.height() && has(Layer.Rows.ROOMS)));
    if (!fits && header.group(3).isEmpty() && width > 3) {
      throw new BadInputException(
          "the header says %s rows of %s cells, which needs %s lines of margins and then %s rows of %s"
              .formatted(
                  cells.height(),
                  cells.width(),
                  margins.size(),
                  cells.height() + more,
                  cells.width() + more));
    }
    if (fits) {
      size = Optional.of(Lattice.ofBoard(cells.width(), cells.height()));
      settings.addAll(Statement.valuesIn(header.group(3)));
    }
    return fits;
  }

  private Board readGrids(Source source) {
    BoardRecord record = new BoardRecord(source);
    boolean hasClues = has(Layer.Rows.CLUES);
    TextGrid grids =
        !has(Layer.Rows.ROOMS)
            ? record.grid()
            : hasClues ? record.cluesAndRegions() : record.regions();
    if (genre.layers().stream().allMatch(layer -> layer.rows() == Layer.Rows.NONE)) {
      grids.read(
          cell -> Clues.isBlank(cell) || cell.equals("0") ? 0 : Clues.UNREADABLE,
          "a blank, as every cell of a " + genre.title() + " is");
    }
    int more = has(Layer.Rows.CORNERS) ? 1 : 0;
    Board board =
        genre.blank(
            Lattice.ofBoard(grids.lattice().width() - more, grids.lattice().height() - more));
    for (Layer<?> layer : genre.declaration.written) {
      board =
          layer.readRows(
              board,
              grids.layer(hasClues && layer.rows() == Layer.Rows.ROOMS ? 1 : 0).cells(),
              record);
    }
    return board;
  }
}
