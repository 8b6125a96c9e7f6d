package org.puzzlemill.formats.read.vocabulary;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;

/** What the name of a field says of its role. Names are compared as {@link Text#plain} ones. */
public final class Names {
  /** From the most telling to the least. */
  public static final List<String> PUZZLE =
      list(
          "puzzle quiz quizze question problem prompt sudoku clue given input grid board initial mission url data user human instruction query");

  /** These are the puzzle's field even if nothing in them looks like one. */
  public static final List<String> SURE_PUZZLE = PUZZLE.subList(0, 6);

  public static final List<String> SOLUTION =
      list(
          "solution answer solved output target ideal completion groundtruth finalanswer assistant gpt response");

  /** These are the solution's field even if nothing in them looks like one. */
  public static final List<String> SURE_SOLUTION = SOLUTION.subList(0, 5);

  private static final List<String> GIVENS = list("given clue hint prefilled fixed initial");

  public static final List<String> ID = list("label id puzzleid name title");

  private static final List<String> CREDITS =
      list("author creator setter source publisher copyright credit");
  private static final List<String> NUMBERING = list("id uid uuid idx index no nr number");
  private static final List<String> TALLIES =
      list(
          "score reward count time second rating token logprob loss histogram stat dimension size shape version range");
  private static final List<String> PREDICTIONS =
      list("prediction predicted pred attempt guess generation");

  /**
   * Besides those, somebody's way to a solution, which is neither the puzzle nor one of its rules.
   */
  private static final List<String> TRIES =
      list("chosen rejected reasoning move step hint trace candidate pencilmark note");

  /** These say a kind whatever they hold. */
  private static final List<String> KIND =
      list("kind genre variant puzzletype puzzlekind sudokutype pid");

  /** These say a kind if they hold the name of one. */
  private static final List<String> MAYBE_KIND =
      list(
          "type game gametype task tasktype taskname category dataset sourcedataset datasource subset option mode variation tag style");

  private static final List<String> RULE =
      list("rule ruleset ruletext rulestext constraint extraconstraint visualelement");

  /** These are a rule if they hold a map or a list, and not if a word or a number. */
  private static final List<String> BULKY_RULE =
      list(
          "region regionmap area boxof boxe mask zone group sum wall border dot line shape overlay underlay rlabel clabel celltext cellimage");

  /** Within a longer name, these are like the bulky ones. */
  private static final List<String> RULE_WORDS = list("rule constraint region");

  /** Their words may state rules. */
  private static final List<String> PROSE = list("system instruction task description");

  private static final Set<String> HEEDED = Notations.allFields();

  private static final Memo<String> LAST =
      new Memo<>(path -> Text.plain(path.substring(path.lastIndexOf('.') + 1)));
  private static final Memo<List<String>> PARTS =
      new Memo<>(path -> Stream.of(path.split("\\.", -1)).map(Text::plain).toList());
  private static final Memo<List<String>> WORDS = new Memo<>(path -> List.copyOf(Text.words(path)));
  private static final Memo<Optional<String>> RULES = new Memo<>(Names::findRule);

  private Names() {}

  private static List<String> list(String names) {
    return List.of(names.split(" ", -1));
  }

  /** The last part of a dotted path. */
  public static String last(String path) {
    return LAST.get(path);
  }

  private static List<String> parts(String path) {
    return PARTS.get(path);
  }

  private static boolean hasWord(String path, List<String> wanted) {
    return WORDS.get(path).stream().anyMatch(wanted::contains);
  }

  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }

  public static boolean isPuzzle(String path) {
    return PUZZLE.contains(last(path));
  }

  /** As "initial_board" has. */
  public static boolean hasPuzzleWord(String path) {
    return WORDS.get(path).stream().anyMatch(PUZZLE::contains);
  }

  public static boolean speaksOfGivens(String path) {
    return isPuzzle(path) || WORDS.get(path).stream().anyMatch(GIVENS::contains);
  }

  /** Whether this is a solution's name, or lies within one, as "solution.grid" does. */
  public static boolean isAnswer(String path) {
    List<String> words = WORDS.get(path);
    return SOLUTION.contains(last(path))
        || (words.stream().anyMatch(word -> SOLUTION.contains(word) || word.equals("sol"))
            && !SURE_PUZZLE.contains(last(path))
            && !words.contains("without"));
  }

  public static boolean isTry(String path) {
    return isPrediction(path) || WORDS.get(path).stream().anyMatch(TRIES::contains);
  }

  public static boolean isPrediction(String path) {
    return WORDS.get(path).stream().anyMatch(PREDICTIONS::contains);
  }

  public static boolean isKind(String path) {
    return KIND.contains(last(path));
  }

  /** janko.at names the kind under "puzzle". */
  public static boolean mayBeKind(String path) {
    return isKind(path) || MAYBE_KIND.contains(last(path)) || last(path).equals("puzzle");
  }

  public static boolean isProse(String path) {
    return isPuzzle(path) || PROSE.contains(last(path));
  }

  /**
   * The name under which a field states a rule, if it does: one that a notation heeds, or its path.
   */
  public static Optional<String> rule(String path) {
    return RULES.get(path);
  }

  private static Optional<String> findRule(String path) {
    List<String> parts = parts(path);
    String pair = parts.size() > 1 ? parts.get(parts.size() - 2) + last(path) : "";
    if (HEEDED.contains(pair)) {
      return Optional.of(pair);
    }
    List<String> words = WORDS.get(path);
    if (isAnswer(path)
        || isTry(path)
        || words.stream().anyMatch(word -> word.startsWith("symmetr"))) {
      return Optional.empty();
    }
    for (String part : parts) {
      if (RULE.contains(part) || BULKY_RULE.contains(part)) {
        return Optional.of(HEEDED.contains(part) ? part : path);
      }
    }
    if (HEEDED.contains(last(path))) {
      return Optional.of(last(path));
    }
    boolean isRule = Variants.among(words).isPresent() || hasWord(path, RULE_WORDS);
    return isRule ? Optional.of(path) : Optional.empty();
  }

  public static boolean isBulkyRule(String rule) {
    return parts(rule).stream().anyMatch(BULKY_RULE::contains)
        || (!isRules(rule)
            && Variants.among(Text.words(rule)).isEmpty()
            && hasWord(rule, RULE_WORDS));
  }

  /** Whether a rule must be used or refused. The others only describe one genre's boards. */
  public static boolean binds(String rule) {
    return RULE.contains(rule)
        || BULKY_RULE.contains(rule)
        || Variants.among(List.of(rule)).isPresent()
        || !HEEDED.contains(rule);
  }

  /**
   * Whether a field holds a solution, or somebody's way to one. Hints, and notes in words, may say
   * more.
   */
  public static boolean isHarmless(String path, boolean isScalar) {
    List<String> words = WORDS.get(path);
    return isAnswer(path)
        || words.stream()
            .anyMatch(
                word ->
                    word.startsWith("symmetr")
                        || word.equals("technique")
                        || word.startsWith("strateg"))
        || (isTry(path) && !words.contains("hint") && !(isScalar && words.contains("note")));
  }

  /** Whether this is a column of results that are read again. Their kind and rules count. */
  public static boolean isOwnColumn(String path, List<String> all) {
    return all.contains(Fields.VERDICT.name())
        && !isKind(path)
        && !isRules(path)
        && Schema.ALL.stream().anyMatch(field -> field.name().equals(path));
  }

  public static boolean isRules(String path) {
    return parts(path).stream().anyMatch(RULE::contains);
  }

  /** Whether a field holds a name, which may be long and in any language. */
  public static boolean isTitle(String path) {
    return ID.contains(last(path)) || CREDITS.contains(last(path));
  }

  /** As "task_id" and "puzzle_number" do. */
  public static boolean namesRecord(String path) {
    List<String> words = WORDS.get(path);
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    return NUMBERING.contains(last)
        && (words.size() == 1 || !last.equals("number") || PUZZLE.contains(words.get(0)));
  }

  /** Whether the numbers of a list are amounts, and no places. */
  public static boolean isTally(String path) {
    return WORDS.get(path).stream().anyMatch(TALLIES::contains);
  }
}
