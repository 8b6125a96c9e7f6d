package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Passage;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * Hands a record to the notation of its genre. A link, a pzprv3 file or a game id names its own;
 * else that is the one that has been named; else the text must show it, and leave no doubt.
 */
public record Notations(Options options, @Nullable Genre<?> named) {

  /** A genre that a text may be of. */
  public record Candidate(Genre<?> genre, Fit fit, Framing framing) {
    public boolean isSure() {
      return fit == Fit.SURE;
    }

    public boolean isOfSizedBoards() {
      return framing == Framing.Plain.BOARDS;
    }
  }

  public boolean mayBe(Kind kind) {
    return named == null || named.kind() == kind;
  }

  public Notations as(Genre<?> genre) {
    return new Notations(options, genre);
  }

  private Notation expected() {
    return GenreNotations.of(named == null ? Genres.USUAL : named);
  }

  public Framing framing(String startOfFile) {
    return expected().framing(startOfFile);
  }

  /** The fields that some notation heeds. */
  public static Set<String> allFields() {
    return Genres.ALERT.stream()
        .flatMap(genre -> GenreNotations.of(genre).fields().stream())
        .collect(Collectors.toSet());
  }

  /** Whether a field of this plain name can be a whole puzzle, as a list of cages can. */
  public static boolean isPuzzleField(String name) {
    return Genres.ALERT.stream()
        .anyMatch(genre -> GenreNotations.of(genre).puzzleFields().contains(name));
  }

  /** The further fields that the named genre reads. */
  public Set<String> details() {
    return expected().details();
  }

  public Optional<String> textOfFields(Map<String, String> fields) {
    return expected().textOfFields(fields);
  }

  public boolean isOfBoard(String line) {
    return expected().isOfBoard(line);
  }

  public int marginLines() {
    return expected().marginLines();
  }

  /** The puzzle in a prompt, where it is more than a grid. */
  public Optional<Passage> findAmongWords(String text) {
    return expected().findAmongWords(text);
  }

  public boolean hasHashCells() {
    return expected().hasHashCells();
  }

  public Optional<Word> findWord(String text) {
    if (mayHaveWord(text)) {
      for (Format format : Formats.ALL) {
        Optional<Word> word = format.findIn(text, this);
        if (word.isPresent()) {
          return word;
        }
      }
    }
    return findId(text);
  }

  /** A quick test that most grids fail. */
  private static boolean mayHaveWord(String text) {
    return Word.mayBeIn(text)
        || text.indexOf('/') >= 0
        || text.startsWith("pzprv3")
        || text.contains(FPuzzleLinks.START);
  }

  /** The first id that only one genre writes so. */
  Optional<Word> findId(String text) {
    return GenreNotations.findWord(text, named).map(GenreNotations.Found::word);
  }

  public Look look(String text) {
    return findWord(text).isPresent() ? Look.PUZZLE : expected().look(inUsualCells(text), options);
  }

  private String inUsualCells(String text) {
    return options.has(CellMap.OPTION) ? options.get(CellMap.OPTION).apply(text) : text;
  }

  public boolean isReadable(String text) {
    return tryToRead(text).isPresent();
  }

  public Optional<Puzzle> tryToRead(String text) {
    return tryToParse(text).map(Parse::puzzle);
  }

  public Optional<Parse> tryToParse(String text) {
    try {
      return Optional.of(read(Source.of(text, options)));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  public Parse read(Source source) {
    String text = source.text();
    if (text.isEmpty()) {
      throw new BadInputException("the record has no puzzle");
    }
    for (Format format : mayHaveWord(text) ? Formats.ALL : List.<Format>of()) {
      Optional<Word> word = format.findIn(text, this);
      if (word.isPresent()) {
        return format.read(source.withText(word.get().in(text)), this);
      }
    }
    boolean hasOwnCells = options.has(CellMap.OPTION) && findId(text).isEmpty();
    return readBoard(hasOwnCells ? source.withText(inUsualCells(text)) : source);
  }

  /** For a text in no declared format. */
  Parse readBoard(Source source) {
    String text = source.text();
    Optional<GenreNotations.Found> id = GenreNotations.findWord(text, named);
    if (id.isPresent()) {
      return GenreNotations.of(GenreNotations.withFurtherRules(id.get().genre(), source))
          .read(source.withText(id.get().word().in(text)));
    }
    Genre<?> genre =
        named != null
            ? named
            : text.indexOf('\n') < 0 || isTakenOver(source) ? Genres.USUAL : recognise(text);
    return GenreNotations.of(GenreNotations.withFurtherRules(genre, source)).read(source);
  }

  private static boolean isTakenOver(Source source) {
    return !source.fields().isEmpty()
        && !GenreNotations.withFurtherRules(Genres.USUAL, source).equals(Genres.USUAL);
  }

  /** Whether a puzzle has the rules of a kind that its record names. */
  public static boolean covers(Puzzle puzzle, Kind kind) {
    return GenreNotations.of(Genres.of(puzzle.kind())).covers(puzzle, kind);
  }

  public boolean isToldBySolution() {
    return expected().isToldBySolution();
  }

  /** One record cannot be clauses that lack their header; only a file can. */
  private Genre<?> recognise(String text) {
    List<Candidate> candidates =
        candidates(text).stream().filter(each -> each.isSure() || each.isOfSizedBoards()).toList();
    if (candidates.isEmpty()) {
      return Genres.USUAL;
    }
    List<Candidate> sure = candidates.stream().filter(Candidate::isSure).toList();
    if (sure.size() == 1) {
      return sure.get(0).genre();
    }
    throw doubt(sure.isEmpty() ? candidates : sure);
  }

  /** Options that only the usual genre has speak against all but a header. */
  public List<Candidate> candidates(String text) {
    List<Candidate> candidates = new ArrayList<>();
    boolean isHinted = Genres.USUAL.options().stream().anyMatch(options::has);
    for (Genre<?> genre : Genres.ALERT) {
      Notation notation = GenreNotations.of(genre);
      Fit fit = notation.fit(text);
      boolean counts =
          isHinted
              ? fit == Fit.SURE && notation.framing(text) instanceof Framing.Headed
              : fit != Fit.NO;
      if (counts) {
        candidates.add(new Candidate(genre, fit, notation.framing(text)));
      }
    }
    return candidates;
  }

  public static BadInputException doubt(List<Candidate> candidates) {
    Stream<Genre<?>> usual = candidates.get(0).isSure() ? Stream.of() : Stream.of(Genres.USUAL);
    Stream<Genre<?>> genres = Stream.concat(usual, candidates.stream().map(Candidate::genre));
    String kinds = genres.map(genre -> Labels.of(genre.kind())).distinct().collect(joining(" or "));
    return BadInputException.ambiguous(
        "this could be read as " + kinds + "; say which with --kind");
  }
}
