package org.puzzlemill.formats.read.roles;

import java.util.List;

/** How one file was read. It has no roles if its records have no named fields. */
public record FileReport(String layout, List<Role> roles) {
  /** A field, and what it was taken for; both in words for the user. */
  public record Role(String field, String role) {}
}
