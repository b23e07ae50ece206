// Stands in for cli-table3's measure of text, so that its tables agree with the rest of the game.
module.exports = require('../../src/text/width.ts').widthOf;
