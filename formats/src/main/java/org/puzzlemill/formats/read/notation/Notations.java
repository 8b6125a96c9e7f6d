package org.puzzlemill.formats.read.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.Framing;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Word;
import org.puzzlemill.solver.registry.Genres;

/**
 * Hands a record to the notation of its genre. A link, a pzprv3 file or a game id names its own;
 * else that is the one that has been named; else the text must show it, and leave no doubt.
 */
public record Notations(Options options, @Nullable Genre<?> named) {
  private static final Map<Genre<?>, Notation> ALL = new LinkedHashMap<>();

  static {
    Genres.ALL.forEach(genre -> ALL.put(genre, genre.notation()));
  }

  /** A genre that a text may be of. */
  public record Candidate(Genre<?> genre, Fit fit, Framing framing) {}

  private record Found(Genre<?> genre, Word word) {}

  /** The genre of a name that a link or a file gives. */
  static Genre<?> genre(String name) {
    return Genres.named(name).orElseThrow(() -> unsupported(name));
  }

  public boolean mayBe(Kind kind) {
    return named == null || named.kind() == kind;
  }

  public Notations as(Genre<?> genre) {
    return new Notations(options, genre);
  }

  public static Notation of(Genre<?> genre) {
    return Objects.requireNonNull(ALL.get(genre));
  }

  private Notation expected() {
    return of(named == null ? Genres.USUAL : named);
  }

  public Framing framing(String startOfFile) {
    return expected().framing(startOfFile);
  }

  /** The fields that some notation heeds. */
  public static Set<String> allFields() {
    return ALL.values().stream()
        .flatMap(notation -> notation.fields().stream())
        .collect(Collectors.toSet());
  }

  /** Whether a field of this plain name can be a whole puzzle, as a list of cages can. */
  public static boolean isPuzzleField(String name) {
    return ALL.values().stream().anyMatch(notation -> notation.puzzleFields().contains(name));
  }

  public static Set<String> fieldsOf(Kind kind) {
    return of(Genres.of(kind)).fields();
  }

  public static Set<String> detailsOf(Kind kind) {
    return of(Genres.of(kind)).details();
  }

  /** The further fields that the named genre reads. */
  public Set<String> details() {
    return expected().details();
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
    return text.indexOf(':') >= 0
        || text.indexOf('/') >= 0
        || text.indexOf('#') >= 0
        || text.startsWith("pzprv3");
  }

  /** The first id that only one genre writes so. */
  Optional<Word> findId(String text) {
    return findOwn(text).map(Found::word);
  }

  private Optional<Found> findOwn(String text) {
    if (text.indexOf(':') >= 0 || text.indexOf('#') >= 0) {
      for (Genre<?> genre : Genres.ALL) {
        Optional<Word> word = of(genre).findWord(text, genre.equals(named));
        if (word.isPresent()) {
          return Optional.of(new Found(genre, word.get()));
        }
      }
    }
    return Optional.empty();
  }

  public Look look(String text) {
    return findWord(text).isPresent()
        ? Look.PUZZLE
        : expected()
            .look(
                options.has(CellMap.OPTION) ? options.get(CellMap.OPTION).apply(text) : text,
                options);
  }

  public boolean isReadable(String text) {
    return tryToRead(text).isPresent();
  }

  public Optional<Puzzle> tryToRead(String text) {
    try {
      return Optional.of(read(Source.of(text, options)).puzzle());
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
    return readBoard(
        options
            .find(CellMap.OPTION)
            .filter(any -> findId(text).isEmpty())
            .map(cells -> source.withText(cells.apply(text)))
            .orElse(source));
  }

  /** For a text in no declared format. */
  Parse readBoard(Source source) {
    String text = source.text();
    Optional<Found> id = findOwn(text);
    if (id.isPresent()) {
      return of(withFurtherRules(id.get().genre(), source))
          .read(source.withText(id.get().word().in(text)));
    }
    Genre<?> genre =
        named != null
            ? named
            : text.indexOf('\n') < 0 || isTakenOver(source) ? Genres.USUAL : recognise(text);
    return of(withFurtherRules(genre, source)).read(source);
  }

  private static boolean isTakenOver(Source source) {
    return !source.fields().isEmpty()
        && !withFurtherRules(Genres.USUAL, source).equals(Genres.USUAL);
  }

  /** A Sudoku with cages is a Killer. The registry has the genres with more rules later. */
  static Genre<?> withFurtherRules(Genre<?> genre, Source source) {
    Genre<?> fullest = genre;
    if (!source.fields().isEmpty()
        || !source.kinds().isEmpty()
        || source.options().has(NamedRule.OPTION)) {
      for (Genre<?> other : Genres.ALL) {
        fullest = of(other).takesOver(fullest.kind(), source) ? other : fullest;
      }
    }
    return fullest;
  }

  /** Whether a puzzle has the rules of a kind that its record names. */
  public static boolean covers(Puzzle puzzle, Kind kind) {
    return of(Genres.of(puzzle.kind())).covers(puzzle, kind);
  }

  public boolean isToldBySolution() {
    return expected().isToldBySolution();
  }

  public static BadInputException unsupported(String kind) {
    return BadInputException.unsupported(
        kind, Text.quote(kind) + " is not among the kinds and rules that are supported");
  }

  /** One record cannot be clauses that lack their header; only a file can. */
  private Genre<?> recognise(String text) {
    List<Candidate> candidates =
        candidates(text).stream()
            .filter(
                candidate ->
                    candidate.fit() == Fit.SURE || candidate.framing() == Framing.Plain.BOARDS)
            .toList();
    if (candidates.isEmpty()) {
      return Genres.USUAL;
    }
    List<Candidate> sure =
        candidates.stream().filter(candidate -> candidate.fit() == Fit.SURE).toList();
    if (sure.size() == 1) {
      return sure.get(0).genre();
    }
    throw doubt(sure.isEmpty() ? candidates : sure);
  }

  /** Options that only the usual genre has speak against all but a header. */
  public List<Candidate> candidates(String text) {
    List<Candidate> candidates = new ArrayList<>();
    boolean isHinted = Genres.USUAL.options().stream().anyMatch(options::has);
    ALL.forEach(
        (genre, notation) -> {
          Fit fit = notation.fit(text);
          if (fit != Fit.NO
              && (!isHinted
                  || (fit == Fit.SURE && notation.framing(text) instanceof Framing.Headed))) {
            candidates.add(new Candidate(genre, fit, notation.framing(text)));
          }
        });
    return candidates;
  }

  public static BadInputException doubt(List<Candidate> candidates) {
    Stream<Genre<?>> usual =
        candidates.get(0).fit() == Fit.SURE ? Stream.of() : Stream.of(Genres.USUAL);
    return BadInputException.ambiguous(
        Stream.concat(usual, candidates.stream().map(Candidate::genre))
            .map(genre -> Labels.of(genre.kind()))
            .distinct()
            .collect(
                Collectors.joining(" or ", "this could be read as ", "; say which with --kind")));
  }
}
