package org.puzzlemill.cli.io;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Timer;
import java.util.TimerTask;
import org.puzzlemill.formats.summary.Figures;

/** Shows long work: as a bar on a terminal, and as a line every few seconds elsewhere. */
public final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 24;
  private static final long QUIET_MILLIS = 1_000;
  private static final long BAR_MILLIS = 200;
  private static final long LINE_MILLIS = 5_000;

  /** The rate is taken over about this many of the latest readings. */
  private static final int READINGS = 25;

  private final Terminal terminal;
  private final Timer timer = new Timer("progress", true);
  private final Deque<Reading> readings = new ArrayDeque<>();

  // Guarded by this: the working threads write, the timer's reads.
  private long done;
  private long total;
  private String preparation = "";
  private boolean drawn;
  private boolean closed;

  private record Reading(long nanos, long done) {}

  public Progress(Terminal terminal, boolean visible) {
    this.terminal = terminal;
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            try {
              show();
            } catch (OutOfMemoryError e) {
              // The thread that filled the heap answers for it; the next tick tries again.
            }
          }
        };
    if (visible) {
      boolean bar = terminal.isInteractive();
      timer.schedule(task, bar ? QUIET_MILLIS : LINE_MILLIS, bar ? BAR_MILLIS : LINE_MILLIS);
    }
  }

  public synchronized void done(long records) {
    done = records;
    if (readings.isEmpty() && records > 0) {
      readings.add(new Reading(System.nanoTime(), records));
    }
  }

  /** The likely number of records, or 0 if there is no telling. */
  public synchronized void expect(long records) {
    total = records;
  }

  /** Shows these words in place of the numbers, unless they are empty. */
  public synchronized void prepare(String words) {
    preparation = words;
  }

  private synchronized void show() {
    if (closed) {
      return;
    }
    Reading now = new Reading(System.nanoTime(), done);
    Reading then =
        readings.isEmpty()
            ? now
            : readings.size() > READINGS ? readings.remove() : readings.element();
    if (done > 0) {
      readings.add(now);
    }
    double perSecond = 1e9 * (now.done() - then.done()) / Math.max(1, now.nanos() - then.nanos());
    String text = preparation.isEmpty() ? text(done, total, perSecond) : preparation;
    if (terminal.isInteractive()) {
      int filled = total == 0 ? 0 : (int) (BAR_WIDTH * Math.min(done, total) / total);
      String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
      terminal.err().print("\r[" + bar + "] " + text + "\033[K");
      drawn = true;
    } else {
      terminal.say(text);
    }
  }

  static String text(long done, long total, double perSecond) {
    String count =
        total < Math.max(done, 1)
            ? Figures.format("%,d done", done)
            : Figures.format("%,d of %,d", done, total);
    if (perSecond <= 0) {
      return count;
    }
    long left = Math.round((total - done) / perSecond);
    String time = total <= done ? "" : Figures.format(", %d:%02d left", left / 60, left % 60);
    return count + Figures.format(perSecond < 10 ? ", %.1f/s" : ", %,.0f/s", perSecond) + time;
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
    if (drawn) {
      terminal.err().print("\r\033[K");
    }
  }
}
