package org.puzzlemill.solver.puzzles.prose;

import static java.util.stream.Collectors.toCollection;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;

/**
 * A sentence, or a part of one that stands by itself, as the concepts that it uses.
 *
 * @param unknown the words that the {@link Lexicon} lacks
 */
record Sentence(
    String text, List<String> words, Set<Lexicon.Concept> concepts, List<String> unknown) {
  private static final Pattern BREAK =
      Pattern.compile(
          "(?i)(?<=[.!?。])(?<!\\be\\.g\\.|\\bi\\.e\\.)\\s++|\\R|;|,? (?:but|while|whereas|however|although) |,(?= not (?!even))");
  private static final Pattern WORD = Pattern.compile("\\p{L}++");
  private static final Pattern LONE_DIGIT = Pattern.compile("(?i)\\b(an?|no) [1-9]\\b(?![x×.-])");
  private static final Pattern DEMAND =
      Pattern.compile(
          "(?i)\\b(must|cannot|can't|never|may not|may only|has to|have to|should|also)\\b");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?i)example|e\\.g|format|such as|\\blike\\b");

  /** Phrases that mean something else than their words, and what stands for them. */
  private static final List<Map.Entry<Pattern, String>> PHRASES =
      Stream.of(
              "need ?n[o']t|(?<!can|ca)(not|n't) (have|need|required|necessar\\w+)|no need = waive",
              "\\(?(not|excluding) diagonal(ly|s)?\\)? ?(?=[.,)]|$)|diagonal(ly)? symmetr\\w+|code ?block|\\\\boxed|double[- ]check|of course|in order to|at (first|last)|right away|step[- ]by[- ]step = ",
              "next to = nextto",
              "wraps? around = torus",
              "(same|corresponding) places? = position",
              "not (touch|disturb) (the |any )?(given|clue|pre) = not change",
              "(leave|left) (any |with )?(0|zero|underscore|dot)s? = empty",
              "(from )?(top to bottom|left to right) = ",
              "non-?(?=overlap|repeat) = not",
              "(?<=not) even\\b|figure out|reach(?= (a|the) (contradiction|dead|solution|conclusion)) = ",
              "unless(?= (it is |it's )?(blocked|stopped))|as long as = until",
              "even[- ](digit|number|cell|value)|(are|is|be) even\\b = evendigit",
              "your (final )?(solution|grid)|(solved|completed|final|solution) (grid|board)|stands? for|\\?$ = answer",
              "(smaller|larger)(?= (\\d+ ?[x×] ?\\d+ )?(sub|box|grid|square|block))|ends? up|divided into|add(ing)? (any|the|a|no)\\b|in total|a total of = into",
              "(\\d|one) ?(through|thru) = to",
              "more than (once|one time) = once",
              "['’] = ")
          .map(line -> line.split(" = ", -1))
          .map(sides -> Map.entry(Pattern.compile(sides[0]), sides[1]))
          .toList();

  static Stream<Sentence> allIn(String text) {
    return BREAK
        .splitAsStream(text)
        .map(Text::trim)
        .filter(part -> !part.isEmpty())
        .map(Sentence::of);
  }

  static Sentence of(String text) {
    String plain = text.toLowerCase(Locale.ROOT);
    for (Map.Entry<Pattern, String> phrase : PHRASES) {
      String standIn = phrase.getValue().isEmpty() ? "" : " " + phrase.getValue() + " ";
      plain = phrase.getKey().matcher(plain).replaceAll(standIn);
    }
    List<String> words =
        WORD.matcher(plain)
            .results()
            .map(MatchResult::group)
            .filter(word -> word.length() > 1 || word.charAt(0) > 'z')
            .toList();
    Set<Lexicon.Concept> concepts = new HashSet<>();
    words.forEach(word -> Lexicon.conceptOf(word).ifPresent(concepts::add));
    return new Sentence(
        text,
        words,
        concepts,
        words.stream().filter(word -> Lexicon.entry(word).isEmpty()).toList());
  }

  /** The concepts' names. "Different" says "not equal", and a denial takes back a "may". */
  Set<String> meaning() {
    Set<String> names =
        concepts.stream().map(Lexicon.Concept::name).collect(toCollection(HashSet::new));
    if (names.contains("not")) {
      names.remove("may");
    }
    if (names.contains("differ") || names.contains("once")) {
      names.addAll(List.of("not", "equal"));
    }
    return names;
  }

  boolean has(String concept) {
    return concepts.stream().anyMatch(each -> each.name().equals(concept));
  }

  /** Whether it says how to read the puzzle, or how to write the answer. */
  boolean isOnForm() {
    return concepts.stream().anyMatch(concept -> concept.sort() == Lexicon.Sort.FORM);
  }

  boolean isOnBoard() {
    return Stream.of("cell", "row", "column", "digit", "grid", "box", "region", "line")
            .anyMatch(this::has)
        || (concepts.size() > 1
            && concepts.stream()
                .anyMatch(
                    concept ->
                        concept.sort() == Lexicon.Sort.RULE && !concept.name().equals("waive")))
        || (has("not") && namesOneDigit())
        || (words.contains("solution") && has("symmetric"))
        || (demands() && !words.contains("you") && !words.contains("your"));
  }

  boolean namesOneDigit() {
    return LONE_DIGIT.matcher(text).find();
  }

  /** Whether a genre's name, such as "diagonal", is an ordinary word here. */
  boolean usesAsWord(String name) {
    int at = words.indexOf(name);
    return Lexicon.conceptOf(name).isPresent()
        && words.size() > 4
        && isOnBoard()
        && !(at >= 0 && at + 1 < words.size() && words.get(at + 1).startsWith("sudoku"));
  }

  /** A word before "Sudoku" that is not known may name a variant. */
  Optional<String> unknownVariant() {
    int at = words.indexOf("sudoku");
    return at > 1 && words.get(at - 2).matches("this|the|following")
        ? Optional.of(words.get(at - 1))
            .filter(unknown::contains)
            .filter(word -> Variants.in(word).isEmpty())
        : Optional.empty();
  }

  boolean demands() {
    return DEMAND.matcher(text).find() || has("every");
  }

  boolean givesExample() {
    return EXAMPLE.matcher(text).find();
  }

  boolean isForeign() {
    int letters =
        unknown.stream().filter(word -> word.charAt(0) > '\u024F').mapToInt(String::length).sum();
    return letters >= 8 || (words.size() >= 4 && 3 * unknown.size() > 2 * words.size());
  }
}
