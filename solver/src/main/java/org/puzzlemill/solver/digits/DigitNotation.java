package org.puzzlemill.solver.digits;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.Framing;
import org.puzzlemill.solver.notation.GameId;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Word;
import org.puzzlemill.solver.sudoku.SudokuGenre;

/** A genre of digits as a word of ours, or else in the ways that the genre knows. */
final class DigitNotation implements Notation {
  private final DigitGenre<?> genre;
  private final String start;
  private final Pattern word;
  private final Notation sudoku = new SudokuGenre().notation();

  DigitNotation(DigitGenre<?> genre) {
    this.genre = genre;
    start = Labels.of(genre.kind()) + ":";
    word =
        Pattern.compile(
            "(?<![\\w:])"
                + start
                + "\\d{1,9}x\\d{1,9}(?::[a-z]{5,8}(?:=[\\w.+/-]++)?){1,9}(?![^\\s\"',;|<>)\\]])");
  }

  @Override
  public Framing framing(String startOfFile) {
    return genre.looksLikeSudoku() ? Framing.Plain.LINES_OR_GRIDS : Framing.Plain.BOARDS;
  }

  @Override
  public Set<String> fields() {
    return genre.fields();
  }

  @Override
  public Set<String> puzzleFields() {
    return genre.fields().containsAll(DigitRecord.CAGES) ? Set.copyOf(DigitRecord.CAGES) : Set.of();
  }

  @Override
  public Look look(String text, Options options) {
    if (!genre.looksLikeSudoku() && text.contains("\n")) {
      return Look.PUZZLE;
    }
    // Without givens, no board fits in a line of cells.
    return genre.isToldBySolution() ? Look.OTHER : sudoku.look(text, options);
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return text.contains(start)
        ? word.matcher(text).results().findFirst().map(Word::of)
        : GameId.mayBeIn(text) ? genre.findId(text) : Optional.empty();
  }

  @Override
  public Fit fit(String text) {
    return genre.fit(text);
  }

  @Override
  public boolean takesOver(Kind other, Source source) {
    return genre.takesOver(other, new DigitRecord(source));
  }

  @Override
  public boolean isToldBySolution() {
    return genre.isToldBySolution();
  }

  @Override
  public boolean covers(Puzzle puzzle, Kind named) {
    Sheet sheet = ((DigitPuzzle) puzzle).sheet();
    return named == puzzle.kind()
        || (named == Kind.DIAGONAL && sheet.isDiagonal())
        || (named == Kind.JIGSAW && !sheet.regions().isEmpty() && sheet.boxes().isEmpty());
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    return parse(genre.read(link), new DigitRecord(source));
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    return read(source.withText(genre.board(file)));
  }

  @Override
  public Parse read(Source source) {
    DigitRecord record = new DigitRecord(source);
    if (source.text().startsWith(start)) {
      record.requireNoLayers();
      return parse(Sheet.parse(genre.kind(), source.text()), record);
    }
    return parse(genre.read(record), record);
  }

  private Parse parse(Sheet sheet, DigitRecord record) {
    boolean isDiagonal =
        sheet.isDiagonal()
            || (genre.fields().containsAll(DigitRecord.DIAGONALS) && record.saysDiagonal());
    DigitPuzzle puzzle = genre.make(sheet.withDiagonals(isDiagonal));
    Lattice board = new Lattice(sheet.width(), sheet.height());
    List<String> givens = puzzle.sheet().givens();
    AnswerForm form =
        new AnswerForm(
            board,
            AnswerForm.Marks.DIGITS,
            cell -> givens.isEmpty() ? 0 : Math.max(0, Clues.parse(givens.get(cell))));
    return new Parse(puzzle, record.symbols(), form, text -> record.solution(puzzle, text));
  }
}
