package org.puzzlemill.solver.puzzles.digits;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.LayerWord;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.puzzles.sudoku.SudokuNotation;

/** A genre of digits as a word of ours, as another program's id, or as a {@link DigitRecord}. */
class DigitNotation extends BoardNotation {
  private final SudokuLikeGenre digits;
  private final Function<String, Optional<Word>> findId;
  private final Predicate<DigitRecord> hasOwnRules;
  private final Set<Kind> addsTo;
  private final Set<String> fields = new HashSet<>();
  private final Notation sudoku = new SudokuNotation();

  DigitNotation(SudokuLikeGenre genre) {
    this(genre, text -> Optional.empty(), record -> false);
  }

  /** The test says whether a record of one of these kinds has this genre's further rules. */
  DigitNotation(
      SudokuLikeGenre genre,
      Function<String, Optional<Word>> findId,
      Predicate<DigitRecord> hasOwnRules,
      Kind... addsTo) {
    super(genre);
    digits = genre;
    this.findId = findId;
    this.hasOwnRules = hasOwnRules;
    this.addsTo = Set.of(addsTo);
    fields.addAll(genre.declares("regions") ? DigitRecord.OF_REGIONS : Set.of());
    fields.addAll(genre.declares("cages") ? DigitRecord.OF_CAGES : Set.of());
  }

  @Override
  public Set<String> fields() {
    return fields;
  }

  @Override
  public Set<String> details() {
    return Set.of();
  }

  @Override
  public boolean hasHashCells() {
    return false;
  }

  @Override
  public Set<String> puzzleFields() {
    return genre.declares("cages") ? Set.copyOf(DigitRecord.CAGES) : Set.of();
  }

  @Override
  public Look look(String text, Options options) {
    if (framing("").isOfBoards() && text.contains("\n")) {
      return Look.PUZZLE;
    }
    // Without givens, no board fits in a line of cells.
    return isToldBySolution() ? Look.OTHER : sudoku.look(text, options);
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return super.findWord(text, isNamed)
        .or(() -> GameId.mayBeIn(text) ? findId.apply(text) : Optional.empty());
  }

  @Override
  public Set<Kind> addsTo() {
    return addsTo;
  }

  @Override
  public boolean findsOwnRules(Source source) {
    return hasOwnRules.test(new DigitRecord(source, digits));
  }

  @Override
  public boolean covers(Puzzle puzzle, Kind named) {
    Board board = (Board) puzzle;
    return named.equals(puzzle.kind())
        || (named.equals(Kind.DIAGONAL) && LatinGenre.DIAGONAL.isSet(board))
        || (named.equals(Kind.JIGSAW)
            && board.declares(LatinGenre.REGIONS)
            && LatinGenre.REGIONS.boxes(board).isEmpty());
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    throw new BadInputException(Text.quote(link.genre()) + " is not a genre that links can have");
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    return read(source.withText(file.board()));
  }

  @Override
  public Parse read(Source source) {
    DigitRecord record = new DigitRecord(source, digits);
    if (source.text().startsWith(genre.kind().label() + ":")) {
      record.requireNoLayers();
      return parse(LayerWord.parse(genre, source.text()), record);
    }
    return parse(digits.read(record), record);
  }

  @Override
  protected Parse parse(Board read, Source source) {
    return parse(read, new DigitRecord(source, digits));
  }

  private Parse parse(Board read, DigitRecord record) {
    boolean isDiagonal = read.declares(LatinGenre.DIAGONAL) && record.saysDiagonal();
    Board board = LatinGenre.DIAGONAL.set(read, isDiagonal).checked();
    IntUnaryOperator givens = cell -> Math.max(0, DigitGenre.GIVENS.at(board, cell));
    AnswerForm form = new AnswerForm(board.lattice(), AnswerForm.Marks.DIGITS, givens);
    return new Parse(board, record.symbols(), form, text -> record.solution(board, text));
  }
}
