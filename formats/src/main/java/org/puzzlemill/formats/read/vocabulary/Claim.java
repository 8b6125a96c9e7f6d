package org.puzzlemill.formats.read.vocabulary;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.digits.SudokuLikeGenre;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;

/** What a record, or the collection around it, says of its kind. */
public sealed interface Claim {

  /** Words that go with a kind's name, and change no rule. */
  Set<String> IDLE =
      Set.copyOf(
          Text.words(
              """
      classic classical standard normal regular plain vanilla default none basic original
      traditional ordinary mini puzzle puzzles grid x easy medium hard expert evil extreme
      simple beginner intermediate advanced diabolical difficult very train test val validation
      dev null nan na
      """));

  Memo<Claim> OF_NAMES = new Memo<>(Claim::readName);

  /** Queens with regions are a Star Battle, and those without are the chess problem. */
  Pattern QUEENS = Pattern.compile("(?is)\\bqueens\\b.{0,400}?\\b(region|colou?r)");

  enum Silent implements Claim {
    NONE
  }

  /** The genre to read it as, and all kinds that were named, as "Killer, diagonals" names two. */
  record Known(Genre<?> genre, Set<Kind> kinds) implements Claim {
    public Known(Genre<?> genre) {
      this(genre, Set.of(genre.kind()));
    }

    /**
     * A name may stand for a genre under one of its rules, as Numbrix does. That rule then counts
     * as a kind.
     */
    static Known byName(Genre<?> genre, String name) {
      return genre.kind() == Kind.HIDATO && NamedRule.called(name).isPresent()
          ? new Known(genre, Set.of(genre.kind(), Kind.of(name)))
          : new Known(genre);
    }
  }

  /** {@code isCertain} if the name is that of a genre or rule which is not supported. */
  record Foreign(String name, boolean isCertain) implements Claim {
    /** Whether it is a Sudoku's name with nothing but some of these rules. */
    public boolean isAmong(Set<NamedRule> rules) {
      return !rules.isEmpty()
          && Variants.in(name).isPresent()
          && Variants.allIn(name)
              .allMatch(word -> NamedRule.called(word).filter(rules::contains).isPresent());
    }
  }

  /** A field that is there to name the kind, so that any other word is one too. */
  static Claim ofKind(String text) {
    Claim exact = ofName(text);
    if (!exact.equals(Silent.NONE) || telling(text).isEmpty()) {
      return exact;
    }
    return new Foreign(text, Variants.in(text).isPresent());
  }

  /** A text that names a kind only if it has no other words. */
  static Claim ofName(String text) {
    return OF_NAMES.get(text);
  }

  private static Claim readName(String text) {
    List<String> words = telling(text);
    boolean isX =
        text.matches("(?i)x|.*(\\bx[-_ ]?sudoku|sudoku[-_ ]?x(?![a-z\\d])).*")
            && !text.matches(".*\\d ?x.*");
    Claim known =
        text.toLowerCase(Locale.ROOT).startsWith("easy ") && Genres.named(text).isPresent()
            ? new Known(Genres.named(text).get())
            : ofGenres(
                isX && text.length() > 1
                    ? Stream.concat(Stream.of("xsudoku"), words.stream()).toList()
                    : words);
    if (known instanceof Known) {
      return known;
    }
    Stream<String> otherWords =
        words.stream().filter(word -> Genres.named(word).isEmpty() && !isRule(word));
    boolean isVariant =
        Variants.among(words).isPresent()
            && otherWords.count() <= (isRule(String.join("", words)) ? 2 : 0);
    return isX || isVariant ? new Foreign(text, true) : Silent.NONE;
  }

  private static boolean isRule(String word) {
    return Variants.among(List.of(word)).isPresent();
  }

  /** Words that are one genre's name, or each name one, perhaps as "killersudoku" does. */
  private static Claim ofGenres(List<String> words) {
    Optional<Genre<?>> whole = Genres.named(String.join("", words));
    if (whole.isPresent()) {
      return Known.byName(whole.get(), String.join("", words));
    }
    Claim all = Silent.NONE;
    for (String word : words) {
      Optional<Genre<?>> genre =
          Genres.named(word).or(() -> Genres.named(word.replaceFirst("sudoku$", "")));
      // A "Skyscraper Sudoku" has boxes, which Skyscrapers do not.
      if (genre.isEmpty()
          || (words.stream().anyMatch(each -> each.endsWith("sudoku"))
              && isWithoutBoxes(genre.get()))) {
        return Silent.NONE;
      }
      all = all.and(Known.byName(genre.get(), word));
    }
    return all instanceof Known both
            && both.kinds().size() > 1
            && both.kinds().stream().noneMatch(Claim::addsRules)
        ? Silent.NONE
        : all;
  }

  private static boolean isWithoutBoxes(Genre<?> genre) {
    return !VariantBuilder.takes(genre.kind()) && !(genre instanceof SudokuLikeGenre);
  }

  /** Whether a kind's name also speaks of a rule, which no puzzle under that name may lack. */
  static boolean addsRules(Kind kind) {
    return kind != Kind.SLITHERLINK
        && kind != Kind.NUMBERLINK
        && isRule(Text.plain(Labels.of(kind)));
  }

  /** A field that may well hold something else, such as a task's or a dataset's name. */
  static Claim ofTag(String text) {
    Claim exact = ofName(text);
    if (exact instanceof Known || text.length() > 60 || Variants.in(text).isEmpty()) {
      return exact;
    }
    // A supported genre's name among other words is left to the clearance.
    boolean areSupported = Variants.allIn(text).allMatch(name -> Genres.named(name).isPresent());
    return areSupported ? ofProse(text) : new Foreign(text, true);
  }

  /** Words name a kind if they name just one, which is neither a Sudoku nor like one. */
  static Claim ofProse(String text) {
    List<Known> named =
        Stream.concat(Variants.allIn(text), QUEENS.matcher(text).results().map(any -> "starbattle"))
            .flatMap(name -> Genres.named(name).map(genre -> Known.byName(genre, name)).stream())
            .filter(known -> known.genre().kind() != Kind.DIAGONAL)
            .distinct()
            .toList();
    return named.size() == 1
            && GenreNotations.of(named.get(0).genre()).framing("").isOfBoards()
            && !text.toLowerCase(Locale.ROOT).contains("sudoku")
        ? named.get(0)
        : Silent.NONE;
  }

  private static List<String> telling(String text) {
    return text.length() > 60
        ? List.of()
        : Text.words(text).stream().filter(word -> !IDLE.contains(word)).toList();
  }

  /**
   * Of two claims on one record: a kind that is not supported outweighs one that is. Of two that
   * add rules, one may add its own to the other's.
   */
  default Claim and(Claim inner) {
    if (this instanceof Known outer
        && inner instanceof Known own
        && outer.kinds().stream().anyMatch(Claim::addsRules)) {
      Set<Kind> kinds = new LinkedHashSet<>(outer.kinds());
      kinds.addAll(own.kinds());
      boolean isOuterFuller =
          own.genre().equals(Genres.USUAL)
              || GenreNotations.of(outer.genre()).addsTo().contains(own.genre().kind());
      return new Known(isOuterFuller ? outer.genre() : own.genre(), kinds);
    }
    return this instanceof Foreign || inner.equals(Silent.NONE) ? this : inner;
  }
}
