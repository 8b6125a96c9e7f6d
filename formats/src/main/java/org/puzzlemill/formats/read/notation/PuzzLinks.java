package org.puzzlemill.formats.read.notation;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Word;

/** The addresses of puzz.link and its mirrors. Those of other editors are refused by name. */
final class PuzzLinks implements Format {
  private static final Pattern OTHER =
      Pattern.compile("https?://[^\\s\"',]*?(penpa|f-puzzles|sudokupad)[^\\s\"',]*+");
  private static final Map<String, String> EDITORS =
      Map.of("penpa", "Penpa+", "f-puzzles", "f-puzzles", "sudokupad", "SudokuPad");

  @Override
  public String name() {
    return "puzzlink";
  }

  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public Optional<Word> findIn(String text, Notations notations) {

    return PuzzLink.find(text)
        .or(
            () ->
                text.startsWith("http") && OTHER.matcher(text).matches()
                    ? Optional.of(new Word(0, text.length()))
                    : Optional.empty());
  }

  @Override
  public Parse read(Source source, Notations notations) {
    Matcher other = OTHER.matcher(source.text());
    if (other.matches()) {
      String editor = requireNonNull(EDITORS.get(other.group(1)));
      throw BadInputException.unsupported(editor, "links of " + editor + " are not supported");
    }
    PuzzLink link = PuzzLink.parse(source.text());
    Genre<?> genre = GenreNotations.named(link.genre());
    Genre<?> fuller = GenreNotations.withFurtherRules(genre, source);
    return fuller.equals(genre)
        ? GenreNotations.of(genre).read(link, source)
        : GenreNotations.of(fuller).read(source);
  }
}
