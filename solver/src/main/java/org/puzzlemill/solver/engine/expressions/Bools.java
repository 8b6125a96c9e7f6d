package org.puzzlemill.solver.engine.expressions;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/** Some statements in a row. */
public final class Bools {
  final Bool[] parts;

  /** Takes the array over. */
  public Bools(Bool... parts) {
    this.parts = parts;
  }

  public static Bools of(int size, IntFunction<Bool> part) {
    Bool[] parts = new Bool[size];
    Arrays.setAll(parts, part);
    return new Bools(parts);
  }

  public int size() {
    return parts.length;
  }

  public Bool get(int index) {
    return parts[index];
  }

  /** Each one's negation. */
  public Bools not() {
    return of(parts.length, i -> parts[i].not());
  }

  public Bool all() {
    return Bool.all(parts);
  }

  public Bool any() {
    return Bool.any(parts);
  }

  public Bool none() {
    return count().is(0);
  }

  public Int count() {
    return new Int.HowMany(this);
  }

  /** For each count from 1 up, whether exactly so many hold. */
  public Bools counts(Model model) {
    model.reserve((long) parts.length * parts.length);
    int[] moreThan = model.defineCount(distinctLiteralsOn(model));
    return of(
        moreThan.length,
        at -> {
          int exactly = model.newVariable();
          model.defineAny(
              -exactly,
              Clauses.present(-moreThan[at], at + 1 < moreThan.length ? moreThan[at + 1] : 0));
          return new Bool.Literal(exactly);
        });
  }

  /** The weights of those that hold, added up. */
  public Int sum(int... weights) {
    return new Int.Sum(
        Stream.of(parts).map(part -> new Bools(part).count()).toList(),
        IntStream.of(weights).boxed().toList(),
        0);
  }

  public int[] literalsOn(Model model) {
    int[] literals = new int[parts.length];
    for (int i = 0; i < literals.length; i++) {
      literals[i] = parts[i].literalOn(model);
    }
    return literals;
  }

  /**
   * The same with each of another variable, as a factor needs them. A repeat gets a new variable
   * that equals it.
   */
  public int[] distinctLiteralsOn(Model model) {
    int[] literals = literalsOn(model);
    BitSet seen = new BitSet();
    for (int i = 0; i < literals.length; i++) {
      if (seen.get(Math.abs(literals[i]))) {
        int copy = model.newVariable();
        model.defineAny(copy, literals[i]);
        literals[i] = copy;
      }
      seen.set(Math.abs(literals[i]));
    }
    return literals;
  }
}
