package org.puzzlemill.solver.pencil;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.notation.Framing;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Word;

/** A pencil puzzle as a link, a pzprv3 file, rows of cells, or those rows in a word of ours. */
final class PencilNotation implements Notation {
  private final PencilGenre<?> genre;
  private final String start;
  private final Pattern word;

  PencilNotation(PencilGenre<?> genre) {
    this.genre = genre;
    start = Labels.of(genre.kind()) + ":";
    word =
        Pattern.compile(
            "(?<![\\w:])" + start + "\\d{1,9}_[\\d_]++/[\\w/@?-]++(?![^\\s\"',;|<>)\\]])");
  }

  @Override
  public Framing framing(String startOfFile) {
    return genre.hasMargins() ? Framing.Plain.PARAGRAPHS : Framing.Plain.BOARDS;
  }

  @Override
  public boolean hasHashCells() {
    return true;
  }

  @Override
  public Set<String> details() {
    return genre.hasRegions() ? BoardRecord.SIZES_AND_REGIONS : BoardRecord.SIZES;
  }

  @Override
  public boolean isToldBySolution() {
    return genre.hasMargins();
  }

  @Override
  public Look look(String text, Options options) {
    return text.contains("\n") ? Look.PUZZLE : Look.OTHER;
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return text.contains(start)
        ? word.matcher(text).results().findFirst().map(Word::of)
        : Optional.empty();
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    link.allowFlags(genre.idleFlag());
    return parse(link.read(genre::read), source);
  }

  @Override
  public Parse read(PzprFile file, Source source) {
    return parse(genre.read(file), source);
  }

  @Override
  public Parse read(Source source) {
    String text = source.text();
    Source rows =
        text.startsWith(start)
            ? source.withText(text.substring(start.length()).replace('/', '\n').replace('_', ' '))
            : source;
    return parse(genre.read(new BoardRecord(rows)), source);
  }

  private Parse parse(Board board, Source source) {
    PencilPuzzle puzzle = genre.make(board);
    genre.check(board, new BoardRecord(source));
    AnswerForm form =
        new AnswerForm(
            puzzle.lattice(), puzzle.pen().marks(), cell -> puzzle.hasClue(cell) ? 1 : 0);
    return new Parse(puzzle, form, text -> new BoardRecord(source).solution(puzzle, text));
  }
}
