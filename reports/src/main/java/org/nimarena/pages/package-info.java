/** Internal: what every page and spreadsheet that Nim Arena writes has in common. */
@NullMarked
package org.nimarena.pages;

import org.jspecify.annotations.NullMarked;
