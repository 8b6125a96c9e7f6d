package org.puzzlemill.solver.puzzles.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.AnswerReader;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * Each genre's notation, and which of them a text belongs to. No answer depends on the order of the
 * genres.
 */
public final class GenreNotations {
  private static final Map<Genre<?>, Notation> ALL = new ConcurrentHashMap<>();

  /** A one-line form or a game id in a text, and its genre. */
  public record Found(Genre<?> genre, Word word) {}

  private GenreNotations() {}

  public static Notation of(Genre<?> genre) {
    Notation made = ALL.get(genre);
    return made != null ? made : ALL.computeIfAbsent(genre, Genre::notation);
  }

  public static Notation of(Kind kind) {
    return of(Genres.of(kind));
  }

  /**
   * The first word in a text that only one genre writes so. Of two at one place, the longer counts,
   * and then a Sudoku.
   */
  public static Optional<Found> findWord(String text, @Nullable Genre<?> named) {
    if (!Word.mayBeIn(text)) {
      return Optional.empty();
    }
    Optional<Found> own = ownLine(text);
    if (own.isPresent()) {
      return own;
    }
    List<Found> all = new ArrayList<>();
    Set<Genre<?>> possible = new HashSet<>(Genres.ALERT);
    for (String label : Genres.LABELS) {
      if (text.contains(label + ":")) {
        possible.add(Genres.of(Kind.of(label)));
      }
    }
    for (Genre<?> genre : possible) {
      of(genre)
          .findWord(text, genre.equals(named))
          .ifPresent(word -> all.add(new Found(genre, word)));
    }
    if (all.size() > 1) {
      all.sort(
          Comparator.<Found>comparingInt(found -> found.word.start())
              .thenComparingInt(found -> -found.word.end())
              .thenComparing(found -> !found.genre.equals(Genres.USUAL))
              .thenComparing(found -> found.genre.kind().label()));
    }
    return all.stream().findFirst();
  }

  /** A text that is a one-line form and nothing else needs no search for other genres' words. */
  private static Optional<Found> ownLine(String text) {
    return Genres.labelled(text.substring(0, Math.max(0, text.indexOf(':'))))
        .flatMap(genre -> of(genre).findWord(text, true).map(word -> new Found(genre, word)))
        .filter(found -> found.word.start() == 0 && found.word.end() == text.length());
  }

  /** The genre with all the further rules that a record states. A Sudoku with cages is a Killer. */
  public static Genre<?> withFurtherRules(Genre<?> genre, Source source) {
    if (!source.fields().isEmpty()
        || !source.kinds().isEmpty()
        || source.options().has(NamedRule.OPTION)) {
      for (Genre<?> other : Genres.ALERT) {
        if (of(other).addsTo().contains(genre.kind()) && of(other).findsOwnRules(source)) {
          return withFurtherRules(other, source);
        }
      }
    }
    return genre;
  }

  /** The genre of a name that a link or a file gives. */
  public static Genre<?> named(String name) {
    return Genres.named(name).orElseThrow(() -> unsupported(name));
  }

  public static BadInputException unsupported(String kind) {
    String advice =
        Variants.allIn(kind)
            .flatMap(word -> NamedRule.called(word).stream())
            .findFirst()
            .map(rule -> "; --rules " + Labels.of(rule) + " adds that rule")
            .orElse("");
    return BadInputException.unsupported(
        kind, Text.quote(kind) + " is not among the kinds and rules that are supported" + advice);
  }

  /**
   * A text that is one puzzle and nothing else. Without a genre it must show its own, or else be a
   * Sudoku.
   */
  public static Parse read(String whole, @Nullable Genre<?> named) {
    String text = Text.trim(whole);
    Source source = Source.of(text, Options.NONE);
    if (text.isEmpty()) {
      throw new BadInputException("the text has no puzzle");
    }
    if (PuzzLink.find(text).filter(word -> word.in(text).equals(text)).isPresent()) {
      PuzzLink link = PuzzLink.parse(text);
      return of(named(link.genre())).read(link, source);
    }
    return of(findWord(text, named)
            .filter(found -> found.word.in(text).equals(text))
            .<Genre<?>>map(Found::genre)
            .orElseGet(() -> named != null ? named : shownBy(text)))
        .read(source);
  }

  private static Genre<?> shownBy(String text) {
    List<Genre<?>> fitting =
        Genres.ALERT.stream().filter(genre -> of(genre).fit(text) != Fit.NO).toList();
    if (fitting.size() > 1 || (fitting.size() == 1 && of(fitting.get(0)).fit(text) != Fit.SURE)) {
      throw BadInputException.ambiguous("the text does not show its kind; name one");
    }
    return fitting.isEmpty() ? Genres.USUAL : fitting.get(0);
  }

  /** The reader of a puzzle's answers. The puzzle said over again is none. */
  public static AnswerReader answerReader(Parse parse) {
    Puzzle puzzle = parse.puzzle();
    return new AnswerReader(
        parse,
        text -> {
          try {
            return puzzle.clueCount() < puzzle.answerSize()
                && read(text, Genres.of(puzzle.kind())).puzzle().equals(puzzle);
          } catch (BadInputException e) {
            return false;
          }
        });
  }

  /** How the solutions of a puzzle are read. */
  public static Parse reread(Puzzle puzzle) {
    return read(
        puzzle instanceof Cnf cnf ? cnf.dimacs() : puzzle.toString(), Genres.of(puzzle.kind()));
  }
}
