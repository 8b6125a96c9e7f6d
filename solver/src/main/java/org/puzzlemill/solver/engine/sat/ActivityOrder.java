package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;

/** Variables in a heap, by how much they have had to do with recent conflicts. */
final class ActivityOrder {
  private static final double DECAY = 0.95;
  private static final double CEILING = 1e100;
  private static final int ABSENT = -1;

  private double[] activities = {};
  private int[] heap = {};
  private int[] places = {};
  private int size;
  private double increment = 1;

  /**
   * Takes in the variables up to this one that it has not had yet. Of those that are equally
   * active, the first comes first.
   */
  void grow(int last) {
    int first = Math.max(1, places.length);
    activities = Arrays.copyOf(activities, last + 1);
    heap = Arrays.copyOf(heap, last + 1);
    places = Arrays.copyOf(places, last + 1);
    for (int variable = first; variable <= last; variable++) {
      activities[variable] = 1e-9 / variable;
      places[variable] = ABSENT;
      putBack(variable);
    }
  }

  void putBack(int variable) {
    if (places[variable] == ABSENT) {
      raise(variable, size++);
    }
  }

  void bump(int variable) {
    activities[variable] += increment;
    if (places[variable] != ABSENT) {
      raise(variable, places[variable]);
    }
  }

  /** Later conflicts count for more. */
  void decay() {
    increment /= DECAY;
    if (increment > CEILING) {
      Arrays.setAll(activities, variable -> activities[variable] / CEILING);
      increment /= CEILING;
    }
  }

  /** Removes the most active one; 0 if there is none. */
  int take() {
    if (size == 0) {
      return 0;
    }
    int best = heap[0];
    int last = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      child += child + 1 < size && activities[heap[child + 1]] > activities[heap[child]] ? 1 : 0;
      if (activities[heap[child]] <= activities[last]) {
        break;
      }
      put(heap[child], at);
      at = child;
    }
    put(last, at);
    places[best] = ABSENT;
    return best;
  }

  private void raise(int variable, int from) {
    int at = from;
    for (; at > 0 && activities[heap[(at - 1) / 2]] < activities[variable]; at = (at - 1) / 2) {
      put(heap[(at - 1) / 2], at);
    }
    put(variable, at);
  }

  private void put(int variable, int at) {
    heap[at] = variable;
    places[variable] = at;
  }
}
