# frozen_string_literal: true

# The program: Chessistics on standard input and output.

require_relative 'features'
require_relative 'protocol'

begin
  Chessistics::Interpreter.new(Chessistics::FEATURES).serve($stdin.binmode, $stdout)
rescue Interrupt
  exit 130
rescue Errno::EPIPE
  exit 1
end
