# frozen_string_literal: true

require 'minitest/autorun'
require 'stringio'
require_relative '../src/features'
require_relative '../src/protocol'

# Runs scripts, after the test class's FIRST_LINE.
module Scripts
  def replies_to(script)
    output = StringIO.new
    Chessistics::Interpreter.new(Chessistics::FEATURES).serve(StringIO.new(script), output)
    output.string
  end

  def assert_reply(script, part)
    assert_includes replies_to("#{self.class::FIRST_LINE}\n#{script}"), part
  end
end
