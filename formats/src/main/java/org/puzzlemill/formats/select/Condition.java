package org.puzzlemill.formats.select;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * A test of one column: {@code COLUMN=A,B}, {@code COLUMN!=A}, {@code COLUMN<N} and so on. No value
 * stands for an empty cell, and bare verdicts for {@code verdict=}.
 */
public record Condition(Field<?> field, Operator operator, List<String> values)
    implements Criterion {
  private static final Pattern SYNTAX = Pattern.compile("(?s)([^=<>]+?)(!=|<=|>=|=|<|>)(.*)");
  private static final Pattern COMMA = Pattern.compile(",");

  /** A value that holds a comma stands in double quotes, as in CSV. Any other quotes are text. */
  private static final Pattern VALUE =
      Pattern.compile("(?<=^|,)(?:\"((?:[^\",]++|\"\")*+,(?:[^\"]++|\"\")*+)\"(?=,|$)|[^,]*+)");

  /** An empty cell is neither less nor greater than any number. */
  public enum Operator {
    IN("="),
    NOT_IN("!="),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">=");

    private final String sign;

    Operator(String sign) {
      this.sign = sign;
    }

    boolean compares() {
      return this != IN && this != NOT_IN;
    }

    /** For a number that is among the values or not, and is below, at or above the first. */
    boolean holds(boolean isAmong, int order) {
      return switch (this) {
        case IN -> isAmong;
        case NOT_IN -> !isAmong;
        case LESS -> order < 0;
        case AT_MOST -> order <= 0;
        case GREATER -> order > 0;
        case AT_LEAST -> order >= 0;
      };
    }
  }

  /** An option that takes conditions, all of which must hold. {@link #given} reads it. */
  public static Option<List<String>> option(String name, String help) {
    return Option.repeatable(name, "CONDITION", help, text -> text);
  }

  /** Refuses a condition on a column that the job does not fill, as it could only mislead. */
  public static List<Condition> given(Options options, Option<List<String>> option, Columns known) {
    Option<List<Condition>> bound =
        option.parsedBy(all -> option.parse(all).stream().map(text -> parse(text, known)).toList());
    List<Condition> conditions = options.find(bound).orElse(List.of());
    conditions.forEach(condition -> known.plan().require(condition.field()));
    return conditions;
  }

  public static Condition parse(String text, Columns known) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      return verdicts(text);
    }
    Field<?> field = known.named(parts.group(1));
    Operator operator =
        Arrays.stream(Operator.values())
            .filter(each -> each.sign.equals(parts.group(2)))
            .findFirst()
            .orElseThrow();
    List<String> values =
        valuesIn(parts.group(3)).stream()
            .map(value -> checked(field, value, known.plan()))
            .toList();
    boolean mayHoldNumbers = field.type() == Type.TEXT && field.spelling() != null;
    if (operator.compares() && !isNumeric(field) && !mayHoldNumbers) {
      throw new BadInputException(field.name() + " is no number; use = or !=");
    }
    if (operator.compares() && (values.size() > 1 || !Numerals.isNumber(values.get(0)))) {
      throw new BadInputException("expected one number after " + operator.sign);
    }
    return new Condition(field, operator, values);
  }

  private static List<String> valuesIn(String list) {
    List<String> values = new ArrayList<>();
    Matcher value = VALUE.matcher(list);
    for (int at = 0; at <= list.length() && value.find(at); at = value.end() + 1) {
      values.add(value.group(1) == null ? value.group() : value.group(1).replace("\"\"", "\""));
    }
    return values;
  }

  private static String quoted(String value) {
    return value.contains(",") ? '"' + value.replace("\"", "\"\"") + '"' : value;
  }

  private static Condition verdicts(String text) {
    List<String> values =
        COMMA.splitAsStream(text).map(word -> word.strip().toLowerCase(Locale.ROOT)).toList();
    if (values.isEmpty() || !Fields.VERDICT.labels().containsAll(values)) {
      throw new BadInputException(
          "expected one of %s, or a condition such as 'clues<25'"
              .formatted(String.join(", ", Fields.VERDICT.labels())));
    }
    return new Condition(Fields.VERDICT, Operator.IN, values);
  }

  /** A value that no row can have is a mistake, and must not pass for a choice of none. */
  private static String checked(Field<?> field, String text, Plan plan) {
    String value = field.labels().isEmpty() ? text.strip() : text.strip().toLowerCase(Locale.ROOT);
    if (value.isEmpty()) {
      return value;
    }
    if (isNumeric(field) && !Numerals.isNumber(value)) {
      throw new BadInputException(field.name() + " is a number, and '" + value + "' is none");
    }
    List<String> labels = plan.labelsOf(field);
    if (!labels.isEmpty() && !labels.contains(value)) {
      throw new BadInputException(field.name() + " is one of " + String.join(", ", labels));
    }
    return value;
  }

  private static boolean isNumeric(Field<?> field) {
    return field.type() == Type.WHOLE || field.type() == Type.DECIMAL;
  }

  @Override
  public BitSet select(Block block) {
    IntPredicate holds = test(block);
    BitSet rows = new BitSet(block.size());
    for (int row = 0; row < block.size(); row++) {
      if (holds.test(row)) {
        rows.set(row);
      }
    }
    return rows;
  }

  /**
   * The rows that go against it as an expectation. So does a row on which the column's audit has no
   * answer, unless the empty value is listed beside others, as in {@code minimal=true,}.
   */
  BitSet breaking(Block block) {
    BitSet rows = select(block);
    rows.flip(0, block.size());
    boolean admitsNoAnswer = operator == Operator.IN && values.size() > 1 && values.contains("");
    Analysis analysis = Schema.analysisOf(field).orElse(null);
    if (analysis != null && !admitsNoAnswer) {
      Row.allOf(block)
          .filter(row -> !analysis.hasAnswered(row, field))
          .forEach(row -> rows.set(row.at()));
    }
    return rows;
  }

  private IntPredicate test(Block block) {
    if (field.spelling() != null) {
      return testInput(block.get(field.spelling()));
    }
    Column column = block.get(field);
    boolean ifEmpty = holdsFor("");
    if (column instanceof Numbers numbers) {
      double[] given =
          values.stream()
              .filter(value -> !value.isEmpty())
              .mapToDouble(Double::parseDouble)
              .toArray();
      return row -> numbers.isEmpty(row) ? ifEmpty : holdsFor(numbers.decimal(row), given);
    }
    if (column instanceof Words words) {
      List<Boolean> byCode = words.words().stream().map(this::holdsFor).toList();
      return row -> words.isEmpty(row) ? ifEmpty : byCode.get(words.code(row));
    }
    return row -> holdsFor(Objects.toString(new Row(block, row).value(field), ""));
  }

  /** A table's fields are all text, so whatever spells a number counts as one, and exactly. */
  private IntPredicate testInput(Texts texts) {
    List<BigDecimal> given =
        values.stream().filter(Numerals::isNumber).map(BigDecimal::new).toList();
    return row -> {
      String text = texts.get(row).strip();
      if (given.isEmpty() || !Numerals.isNumber(text)) {
        return holdsFor(text);
      }
      BigDecimal number = new BigDecimal(text);
      return operator.holds(
          given.stream().anyMatch(value -> value.compareTo(number) == 0),
          number.compareTo(given.get(0)));
    };
  }

  boolean holdsFor(String text) {
    return !operator.compares() && values.contains(text) == (operator == Operator.IN);
  }

  private boolean holdsFor(double number, double[] given) {
    boolean isAmong = false;
    for (double value : given) {
      isAmong |= number == value;
    }
    return operator.holds(isAmong, given.length == 0 ? 0 : Double.compare(number, given[0] + 0.0));
  }

  public boolean isOnVerdict() {
    return field.equals(Fields.VERDICT);
  }

  /** As it is typed. */
  @Override
  public String toString() {
    boolean isBare = isOnVerdict() && operator == Operator.IN && !values.contains("");
    return (isBare ? "" : field.name() + operator.sign)
        + values.stream().map(Condition::quoted).collect(Collectors.joining(","));
  }
}
