package org.puzzlemill.solver.puzzles.logic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Formulas, one a line, which together are one puzzle. */
final class FormulaNotation implements Notation {
  private static final Pattern OPERATOR =
      Pattern.compile(
          "[\\p{L}_)]\\d*+ *+(&&?|\\|\\||<?[-=]>|[=!]=|[∧∨→↔])( *+[\\p{L}_(!~¬]| *+$)|^ *+[!~¬(]++ *+[\\p{L}_]");
  private static final Pattern CHARACTERS =
      Pattern.compile("(?! *+\\d)[\\p{L}\\p{N}\\s_!~¬()&|<=>∧∨→↔-]*+((#|//).*)?");

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.WHOLE;
  }

  @Override
  public Look look(String text, Options options) {
    return Look.OTHER;
  }

  @Override
  public Fit fit(String text) {
    if (text.chars().noneMatch(c -> "&|>=!~¬(∧∨→↔".indexOf(c) >= 0)
        || text.chars().noneMatch(Character::isLetter)) {
      return Fit.NO;
    }
    List<String> lines = Text.lines(text, 60);
    long withOperators = lines.stream().filter(line -> OPERATOR.matcher(line).find()).count();
    long possible = lines.stream().filter(line -> CHARACTERS.matcher(line).matches()).count();
    boolean fits =
        withOperators > 0
            && (possible == lines.size()
                || (2 * withOperators > lines.size() && 2 * possible > lines.size()));
    return fits ? Fit.SURE : Fit.NO;
  }

  /** A stored solution lists names, and those that are missing or signed with a minus are false. */
  @Override
  public Parse read(Source source) {
    Text.checkLength(source.text().length());
    Formula formula = Formula.parse(source.text());
    return new Parse(
        formula,
        text -> {
          Set<String> truths = new HashSet<>(List.of(text.split("[\\s,]+", -1)));
          return Solution.ofTruths(
              formula.answerSize(), name -> truths.contains(formula.names().get(name)));
        });
  }
}
