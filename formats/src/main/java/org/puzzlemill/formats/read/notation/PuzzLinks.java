package org.puzzlemill.formats.read.notation;

import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Word;

/** The addresses of puzz.link and its mirrors. Those of Penpa+ are refused by name. */
final class PuzzLinks implements Format {
  private static final Pattern PENPA = Pattern.compile("https?://[^\\s\"',]*?penpa[^\\s\"',]*+");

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
                text.startsWith("http") && PENPA.matcher(text).matches()
                    ? Optional.of(new Word(0, text.length()))
                    : Optional.empty());
  }

  @Override
  public Parse read(Source source, Notations notations) {
    if (PENPA.matcher(source.text()).matches()) {
      throw BadInputException.unsupported("Penpa+", "links of Penpa+ are not supported");
    }
    PuzzLink link = PuzzLink.parse(source.text());
    Genre<?> genre = GenreNotations.named(link.genre());
    Genre<?> fuller = GenreNotations.withFurtherRules(genre, source);
    return fuller.equals(genre)
        ? GenreNotations.of(genre).read(link, source)
        : GenreNotations.of(fuller).read(source);
  }
}
