package org.puzzlemill.solver.puzzles.prose;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Places;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;

/**
 * What words may say of one puzzle without adding to its rules.
 *
 * <p>A sentence that says nothing of the board passes. One on how to read the puzzle or write the
 * answer passes unless it uses a word of some other rule. Any other must consist of known words,
 * and each of its words of rules must belong to a phrase of {@code rules.txt} that it has in full.
 * So "no digit may repeat in a box" passes, and "digits may repeat in a box" does not.
 */
public final class StandardRules {
  /** How closely a text is read. */
  public enum Scrutiny {
    /** For a title or a label: only the names of genres and rules count. */
    NAMES,
    /** For a comment or a stray line: so does a demand in the words of another rule. */
    DEMANDS,
    PROSE
  }

  /**
   * Words that go beyond the rules.
   *
   * @param name the genre or rule that they name, if they name one
   */
  public record Excess(String words, Optional<String> name) {}

  private static final Pattern SHAPE =
      Pattern.compile("(?<![\\d.])(\\d{1,3}) ?[x×] ?(\\d{1,3})(?!\\d)");
  private static final Pattern ROW_OR_COLUMN = Pattern.compile("(?i)\\b(row|column|col) \\d");
  private static final Pattern OTHER_DIGITS =
      Pattern.compile(
          "(?i)\\b(?:digit|number|value|integer)s (?:from )?([02-9]) ?(?:-|–|to|through) ?(\\d++)");

  /** Among the words of a phrase, says that the phrase is never a standard rule. */
  private static final String NEVER = "!";

  private static final Map<String, List<Set<String>>> PHRASES = readPhrases();

  private final List<Set<String>> phrases = new ArrayList<>();
  private final Lattice board;
  private final Predicate<String> namesOwnKind;

  /** {@code namesOwnKind} tells the names of genres whose rules the puzzle has. */
  public StandardRules(Kind kind, String ruleName, Lattice board, Predicate<String> namesOwnKind) {
    this.board = board;
    this.namesOwnKind = namesOwnKind;
    Stream.of("all", Labels.of(kind), ruleName)
        .forEach(key -> phrases.addAll(PHRASES.getOrDefault(key, List.of())));
  }

  private static Map<String, List<Set<String>>> readPhrases() {
    Map<String, List<Set<String>>> all = new HashMap<>();
    List<String> lines = Lexicon.lines("rules.txt");
    for (int at = 0; at < lines.size(); at += 2) {
      List<Set<String>> phrases =
          Stream.of(lines.get(at + 1).split(", ", -1)).map(StandardRules::conceptsOf).toList();
      for (String key : lines.get(at).replaceAll("[\\[\\]]", "").split(" ", -1)) {
        all.computeIfAbsent(key, any -> new ArrayList<>()).addAll(phrases);
      }
    }
    return all;
  }

  private static Set<String> conceptsOf(String phrase) {
    return Stream.of(phrase.replace(NEVER, NEVER + " ").split(" ", -1))
        .map(word -> Lexicon.conceptOf(word).map(Lexicon.Concept::name).orElse(word))
        .collect(toSet());
  }

  /** The first words of a text that go beyond the rules. */
  public Optional<Excess> excess(String text, Scrutiny scrutiny) {
    List<Sentence> sentences =
        scrutiny == Scrutiny.NAMES || (scrutiny == Scrutiny.DEMANDS && text.indexOf(' ') < 0)
            ? List.of()
            : Sentence.allIn(text).toList();
    for (String name : Variants.allIn(text).filter(each -> !isOwnName(each)).toList()) {
      List<Sentence> naming =
          sentences.stream()
              .filter(each -> Variants.allIn(each.text()).anyMatch(name::equals))
              .toList();
      Optional<Sentence> meant =
          naming.stream()
              .filter(
                  each ->
                      scrutiny != Scrutiny.PROSE || !each.usesAsWord(name) || !passes(each, false))
              .findFirst();
      if (naming.isEmpty() || meant.isPresent()) {
        return Optional.of(
            new Excess(meant.map(Sentence::text).orElse(Text.trim(text)), Optional.of(name)));
      }
    }
    boolean isInExample = false;
    for (Sentence sentence : sentences) {
      boolean passes =
          scrutiny == Scrutiny.DEMANDS
              ? !sentence.demands() || fitsPhrases(sentence, true)
              : passes(sentence, isInExample);
      if (!passes) {
        return Optional.of(new Excess(sentence.text(), Optional.empty()));
      }
      isInExample = sentence.words().isEmpty() ? isInExample : sentence.givesExample();
    }
    return scrutiny == Scrutiny.PROSE ? latinSquare(sentences) : Optional.empty();
  }

  private boolean isOwnName(String name) {
    return namesOwnKind.test(name) || phrases.contains(Set.of(name));
  }

  private boolean passes(Sentence sentence, boolean isInExample) {
    boolean namesCells =
        Places.areNamedIn(sentence.text()) || ROW_OR_COLUMN.matcher(sentence.text()).find();
    if (namesCells
        && !isInExample
        && !sentence.givesExample()
        && (!sentence.isOnForm() || sentence.demands())) {
      return false;
    }
    if (sentence.isForeign() || sentence.unknownVariant().isPresent()) {
      return false;
    }
    if (sentence.isOnForm()) {
      return fitsPhrases(sentence, true);
    }
    return !contradicts(sentence)
        && (!sentence.isOnBoard()
            || (fitsPhrases(sentence, false)
                && sentence.unknown().stream().allMatch(this::isOwnName)));
  }

  /** Whether it uses the words of the standard rules for something else. */
  private boolean contradicts(Sentence sentence) {
    Set<String> said = sentence.meaning();
    said.addAll(sentence.words());
    said.add(NEVER);
    Matcher range = OTHER_DIGITS.matcher(sentence.text());
    return phrases.stream().anyMatch(phrase -> phrase.contains(NEVER) && said.containsAll(phrase))
        || (hasBoxes()
            && sentence.isOnBoard()
            && sentence.namesOneDigit()
            && !sentence.givesExample())
        || (hasBoxes()
            && said.containsAll(Set.of("only", "row", "column"))
            && Stream.of("box", "region", "digit", "grid").noneMatch(said::contains))
        || (hasBoxes()
            && range.find()
            && !(range.group(1).equals("0") && range.group(2).equals("" + board.width())));
  }

  private boolean fitsPhrases(Sentence sentence, boolean isLenient) {
    Set<String> meaning = sentence.meaning();
    List<String> shapes =
        SHAPE
            .matcher(sentence.text())
            .results()
            .filter(shape -> !isLenient && !isOwnShape(shape))
            .map(shape -> shape.group(1) + "x" + shape.group(2))
            .toList();
    meaning.addAll(shapes);
    List<String> needed = new ArrayList<>(shapes);
    for (Lexicon.Concept concept : sentence.concepts()) {
      boolean isExcused =
          isLenient
              && concept.name().matches("repeat|pair|split|visit|edge|circle|shade|unshaded|arrow")
              && !sentence.demands();
      if (concept.sort() == Lexicon.Sort.RULE
          ? !isExcused
          : concept.sort() == Lexicon.Sort.WEAK && !isLenient) {
        needed.add(concept.name());
      }
    }
    phrases.stream().filter(meaning::containsAll).forEach(needed::removeAll);
    return needed.isEmpty();
  }

  /** The board's, or that of a box. */
  private boolean isOwnShape(MatchResult shape) {
    int one = Integer.parseInt(shape.group(1));
    int other = Integer.parseInt(shape.group(2));
    return board.equals(new Lattice(one, other))
        || board.equals(new Lattice(other, one))
        || (hasBoxes()
            && (one * other == board.width()
                || (board.width() == 21 && one == other && 9 % one == 0)));
  }

  private boolean hasBoxes() {
    return phrases.contains(Set.of("box"))
        && phrases.contains(Set.of("region"))
        && phrases.contains(Set.of("not", "repeat"));
  }

  /**
   * Rules that name the rows and columns, but neither the boxes nor the genre, are a Latin
   * square's.
   */
  private Optional<Excess> latinSquare(List<Sentence> sentences) {
    if (!hasBoxes() || sentences.stream().anyMatch(this::namesBoxes)) {
      return Optional.empty();
    }
    return sentences.stream()
        .filter(each -> each.has("column") && !each.isOnForm())
        .filter(each -> each.demands() || each.has("repeat"))
        .findFirst()
        .map(each -> new Excess(each.text(), Optional.empty()));
  }

  private boolean namesBoxes(Sentence sentence) {
    Stream<MatchResult> shapes = SHAPE.matcher(sentence.text()).results();
    return sentence.has("box")
        || sentence.has("region")
        || sentence.words().stream().anyMatch(namesOwnKind)
        || shapes.anyMatch(shape -> Integer.parseInt(shape.group(1)) < board.width());
  }
}
