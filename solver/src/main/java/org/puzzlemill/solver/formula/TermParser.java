package org.puzzlemill.solver.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;

/** Reads one line. From the tightest to the loosest, the operators are {@code ! && || -> ==}. */
final class TermParser {
  private static final int MAX_NESTING = 200;
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\\s\\p{Z}]*+([\\p{L}_][\\p{L}\\p{N}_]*+|&&|\\|\\||<?[-=]>|==|!=|[^\\s\\p{Z}]|$)");

  /** Other common spellings. */
  private static final Map<String, String> USUAL =
      Map.ofEntries(
          Map.entry("~", "!"),
          Map.entry("¬", "!"),
          Map.entry("&", "&&"),
          Map.entry("∧", "&&"),
          Map.entry("|", "||"),
          Map.entry("∨", "||"),
          Map.entry("=>", "->"),
          Map.entry("→", "->"),
          Map.entry("<->", "=="),
          Map.entry("<=>", "=="),
          Map.entry("↔", "=="));

  private final Matcher tokens;
  private final Map<String, Integer> numbers;
  private final Runnable onToken;
  private String token = "";
  private int nesting;

  private TermParser(String line, Map<String, Integer> numbers, Runnable onToken) {
    this.tokens = TOKEN.matcher(line);
    this.numbers = numbers;
    this.onToken = onToken;
    advance();
  }

  /** Gives each name that is new the next number. */
  static Term parse(String line, Map<String, Integer> numbers, Runnable onToken) {
    TermParser parser = new TermParser(line, numbers, onToken);
    Term term = parser.equality();
    if (!parser.token.isEmpty()) {
      throw parser.expected("an operator");
    }
    return term;
  }

  private Term equality() {
    List<Term> terms = new ArrayList<>(List.of(implication()));
    while (token.equals("==") || token.equals("!=")) {
      terms.add(advance().equals("==") ? implication() : new Term.Not(implication()));
    }
    return terms.size() == 1 ? terms.get(0) : new Term.Equal(terms);
  }

  /** {@code a -> b -> c} is {@code a -> (b -> c)}: it fails only if a and b hold and c does not. */
  private Term implication() {
    return chain(
        "->",
        () -> chain("||", () -> chain("&&", this::operand, Term.All::new), Term::any),
        terms -> {
          terms.add(new Term.Not(terms.remove(terms.size() - 1)));
          return new Term.Not(new Term.All(terms));
        });
  }

  private Term chain(String operator, Supplier<Term> part, Function<List<Term>, Term> join) {
    List<Term> terms = new ArrayList<>(List.of(part.get()));
    while (token.equals(operator)) {
      advance();
      terms.add(part.get());
    }
    return terms.size() == 1 ? terms.get(0) : join.apply(terms);
  }

  private Term operand() {
    if (token.equals("!") || token.equals("(")) {
      if (++nesting > MAX_NESTING) {
        throw new BadInputException(
            "the formula is nested deeper than the limit of " + MAX_NESTING);
      }
      Term term = advance().equals("!") ? new Term.Not(operand()) : closed(equality());
      nesting--;
      return term;
    }
    if (token.isEmpty() || !(Character.isLetter(token.codePointAt(0)) || token.startsWith("_"))) {
      throw expected("a name");
    }
    String name = advance();
    return switch (name) {
      case "true" -> new Term.All(List.of());
      case "false" -> Term.any(List.of());
      default -> new Term.Variable(numbers.computeIfAbsent(name, unknown -> numbers.size()));
    };
  }

  private Term closed(Term term) {
    if (!token.equals(")")) {
      throw expected("')'");
    }
    advance();
    return term;
  }

  /** Returns the token that it leaves behind. */
  private String advance() {
    onToken.run();
    String last = token;
    token = tokens.find() ? USUAL.getOrDefault(tokens.group(1), tokens.group(1)) : "";
    return last;
  }

  private BadInputException expected(String what) {
    return new BadInputException(
        "expected "
            + what
            + (token.isEmpty() ? " at the end" : " at column " + (tokens.start(1) + 1)));
  }
}
