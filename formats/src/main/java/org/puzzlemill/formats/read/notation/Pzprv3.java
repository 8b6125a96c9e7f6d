package org.puzzlemill.formats.read.notation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Word;

/** The files that puzz.link's editor saves, also with slashes for their line ends. */
final class Pzprv3 implements Format {
  private static final Pattern START = Pattern.compile(PzprFile.START.pattern() + "(/.*)?");

  @Override
  public String name() {
    return "pzprv3";
  }

  @Override
  public boolean fitsFile(String file, List<String> start) {
    return !start.isEmpty() && startsRecord(Text.trim(start.get(0)), "");
  }

  @Override
  public boolean startsRecord(String line, CharSequence before) {
    return START.matcher(line).matches();
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    return text.startsWith("pzprv3") ? Format.super.fieldsOf(text) : Optional.empty();
  }

  @Override
  public Optional<Word> findIn(String text, Notations notations) {
    return text.startsWith("pzprv3") && PzprFile.isOne(inLines(text))
        ? Optional.of(new Word(0, text.length()))
        : Optional.empty();
  }

  private static String inLines(String text) {
    return text.indexOf('\n') < 0 ? text.replace('/', '\n') : text;
  }

  /**
   * The file's name for its genre is a field too, as Numberlink's two names stand for two rules.
   */
  @Override
  public Parse read(Source source, Notations notations) {
    PzprFile file = new PzprFile(inLines(source.text()));
    Map<String, String> fields = new HashMap<>(source.fields());
    fields.put("pid", file.genre());
    return GenreNotations.of(
            GenreNotations.withFurtherRules(GenreNotations.named(file.genre()), source))
        .read(file, source.withFields(fields));
  }
}
