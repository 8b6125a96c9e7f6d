package org.puzzlemill.solver.engine.tables;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.PartialSums;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Some integers hold one of a {@link Diagram}'s tuples. One sweep forward and one backward give its
 * propagator and its messages, both exact.
 */
public final class Table implements Factor {
  private final IntVar[] numbers;
  private final Diagram tuples;

  /** By place and value; and by place, where its literals start. */
  private final int[] literals;

  private final int[] starts;

  /** The words of the largest variable. */
  private final int words;

  /** Each variable is another, and has the values for which the diagram was made. */
  public Table(IntVar[] numbers, Diagram tuples) {
    this.numbers = numbers;
    this.tuples = tuples;
    literals = IntVar.literalsOf(numbers);
    starts = new int[numbers.length + 1];
    int most = 1;
    for (int place = 0; place < numbers.length; place++) {
      starts[place + 1] = starts[place] + numbers[place].size();
      most = Math.max(most, numbers[place].words());
    }
    words = most;
  }

  /** The constraint that these integers hold a tuple which the reader accepts. */
  public static Constraint of(IntVar[] numbers, Diagram.Reader reader) {
    return model -> model.require(new Table(numbers, new Diagram(numbers, reader, model)));
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.defer(this::prune, Clauses.negated(literals));
  }

  private boolean prune(Domains domains) {
    domains.meter().spend(tuples.to.length + literals.length);
    long[] allowed = new long[numbers.length * words];
    boolean[] isReached = new boolean[tuples.nodes];
    isReached[0] = true;
    for (int place = 0, at = 0; place < numbers.length; place++, at += words) {
      for (int word = 0; word < numbers[place].words(); word++) {
        allowed[at + word] = domains.candidates(numbers[place], word);
      }
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        int value = tuples.value[edge];
        isReached[tuples.to[edge]] |=
            isReached[tuples.from[edge]] && ((allowed[at + (value >> 6)] >> value) & 1) == 1;
      }
    }
    return isReached[1] && removeUnused(domains, allowed, isReached);
  }

  private boolean removeUnused(Domains domains, long[] allowed, boolean[] isReached) {
    boolean[] isOnAPath = new boolean[tuples.nodes];
    isOnAPath[1] = true;
    long[] used = new long[allowed.length];
    for (int place = numbers.length - 1, at = place * words; place >= 0; place--, at -= words) {
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        if (isOnAPath[tuples.to[edge]] && isReached[tuples.from[edge]]) {
          int word = at + (tuples.value[edge] >> 6);
          long taken = allowed[word] & (1L << tuples.value[edge]);
          isOnAPath[tuples.from[edge]] |= taken != 0;
          used[word] |= taken;
        }
      }
      for (int word = 0; word < numbers[place].words(); word++) {
        if (!domains.remove(numbers[place], word, ~used[at + word])) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void send(Messages messages) {
    messages.domains().meter().spend(tuples.to.length);
    double[] incoming = new double[literals.length];
    for (int i = 0, open = 0; i < literals.length; i++) {
      boolean isOpen = open < messages.size() && messages.literal(open) == literals[i];
      incoming[i] = isOpen ? messages.odds(open++) : messages.domains().holds(literals[i]) ? 1 : 0;
    }
    double[] outgoing = weigh(incoming, messages);
    for (int i = 0, open = 0, place = 0; open < messages.size(); i++) {
      place += i == starts[place + 1] ? 1 : 0;
      if (messages.literal(open) == literals[i]) {
        double others = 0;
        for (int other = starts[place]; other < starts[place + 1]; other++) {
          others = other == i ? others : messages.join(others, incoming[other] * outgoing[other]);
        }
        messages.putSoftened(open++, others, outgoing[i]);
      }
    }
  }

  /** By place and value: the weight of the other places' values in the tuples that have it. */
  private double[] weigh(double[] incoming, Messages messages) {
    // Each place's weights are scaled to at most 1, which keeps their products in range.
    double[] scaled = incoming.clone();
    for (int place = 0; place < numbers.length; place++) {
      PartialSums.scale(scaled, starts[place], numbers[place].size());
    }
    double[] before = new double[tuples.nodes];
    double[] after = new double[tuples.nodes];
    double[] outgoing = new double[literals.length];
    before[0] = 1;
    after[1] = 1;
    for (int place = 0; place < numbers.length; place++) {
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        double weight = before[tuples.from[edge]] * scaled[starts[place] + tuples.value[edge]];
        before[tuples.to[edge]] = messages.join(before[tuples.to[edge]], weight);
      }
    }
    for (int place = numbers.length - 1; place >= 0; place--) {
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        int at = starts[place] + tuples.value[edge];
        double rest = after[tuples.to[edge]];
        outgoing[at] = messages.join(outgoing[at], before[tuples.from[edge]] * rest);
        after[tuples.from[edge]] = messages.join(after[tuples.from[edge]], scaled[at] * rest);
      }
    }
    return outgoing;
  }

  /**
   * A variable for each node says that the path passes it. A node and a value lead to the next
   * node, or nowhere. That a node and a value each need an edge only makes propagation stronger.
   */
  @Override
  public void encode(Clauses clauses) {
    int[] nodes = clauses.newVariables(tuples.nodes);
    clauses.add(nodes[0]);
    if (tuples.to.length == 0) {
      clauses.add();
    }
    for (int place = 0; place < numbers.length; place++) {
      Map<Integer, Set<Integer>> needs = new LinkedHashMap<>();
      Map<Integer, Set<Integer>> valuesOfNode = new LinkedHashMap<>();
      for (int value = 0; value < numbers[place].size(); value++) {
        needs.put(literals[starts[place] + value], new LinkedHashSet<>());
      }
      for (int edge = tuples.first[place]; edge < tuples.first[place + 1]; edge++) {
        int from = nodes[tuples.from[edge]];
        int to = nodes[tuples.to[edge]];
        int literal = literals[starts[place] + tuples.value[edge]];
        clauses.add(-from, -literal, to);
        collect(valuesOfNode, from, literal);
        collect(needs, from, to);
        collect(needs, to, from);
        collect(needs, literal, to);
      }
      addImplications(valuesOfNode, clauses);
      addImplications(needs, clauses);
    }
  }

  private static void collect(Map<Integer, Set<Integer>> implications, int literal, int choice) {
    implications.computeIfAbsent(literal, key -> new LinkedHashSet<>()).add(choice);
  }

  /** Each literal needs one of its choices. */
  private static void addImplications(Map<Integer, Set<Integer>> implications, Clauses clauses) {
    implications.forEach(
        (literal, choices) ->
            clauses.add(
                IntStream.concat(IntStream.of(-literal), choices.stream().mapToInt(each -> each))
                    .toArray()));
  }
}
