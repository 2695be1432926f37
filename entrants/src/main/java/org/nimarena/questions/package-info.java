/** Internal: answers a program's questions about the rules, so that no other language has to carry them. */
@NullMarked
package org.nimarena.questions;

import org.jspecify.annotations.NullMarked;
